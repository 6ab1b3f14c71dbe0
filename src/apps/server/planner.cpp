#include "apps/server/planner.h"

#include <algorithm>
#include <utility>

#include "apps/server/api_error.h"
#include "apps/server/length_guard.h"
#include "base/text.h"
#include "model/chat/call_format.h"
#include "model/prompt/prompt_builder.h"

namespace ferrule::server {
namespace {

using model::Message;

/// OpenAI's default for a plain completion.
constexpr std::size_t default_completion_tokens = 16;

/// The schema of the content, and how the prompt words it.
struct ContentTask {
  GivenSchema schema;
  base::SchemaSettings settings;
  model::PromptOptions prompt{};
  /// Absent for a text format.
  std::optional<base::Schema> parsed{};

  [[nodiscard]] bool is_as_trained() const { return prompt.kind == model::TaskKind::extract; }
};

/// A trained adapter gets the schema and the prompt that it knows, as in `ferrule generate`.
std::optional<ContentTask> content_task(const ApiRequest& request, const Planner& planner) {
  const auto& notes = planner.served.notes;
  const bool is_as_trained = notes && request.prompts.empty() &&
                             request.conversation.tools.empty() &&
                             (request.schema ? request.shows_schema && !request.schema->text_format
                                             : !request.wants_text && !notes->schema.empty());
  if (!request.schema && !is_as_trained) return std::nullopt;
  ContentTask task = request.schema
                         ? ContentTask{*request.schema, planner.catalog.schema_settings}
                         : ContentTask{{.json = notes->schema, .param = "model"}, notes->settings};
  task.prompt = is_as_trained ? model::PromptOptions{.kind = model::TaskKind::extract,
                                                     .style = notes->prompt,
                                                     .instructions = notes->instructions}
                              : model::PromptOptions{.instructions = task.schema.description};
  try {
    if (!task.schema.text_format) task.parsed.emplace(task.schema.json, task.settings);
  } catch (const SchemaError& error) {
    throw bad_param(task.schema.param, error.what(), "invalid_json_schema");
  }
  return task;
}

/// The last thing that the user said, which verbatim fields copy from.
auto last_user_message(auto& messages) {
  return std::ranges::find(messages.rbegin(), messages.rend(), "user", &Message::role);
}

/// Templates show only the reasoning since the user last spoke.
void drop_earlier_reasoning(std::vector<Message>& messages) {
  for (auto message = last_user_message(messages); message != messages.rend(); ++message)
    message->reasoning.clear();
}

std::string all_text_of(const chat::Conversation& conversation) {
  std::string text;
  for (const Message& message : conversation.messages) {
    text.append(message.content).append(message.reasoning).append("\n");
    for (const model::ToolCall& call : message.calls)
      text.append(call.id).append(call.name).append(call.arguments);
  }
  for (const auto& [name, description, parameters] : conversation.tools)
    text.append(name).append(description).append(parameters);
  return text;
}

void show_schema(const ContentTask& task, chat::Conversation& conversation) {
  const bool is_shown = base::without_white_space(all_text_of(conversation))
                            .find(base::without_white_space(task.schema.json)) != std::string::npos;
  if (is_shown && !task.schema.text_format) return;
  std::vector<Message>& messages = conversation.messages;
  if (last_user_message(messages) == messages.rend())
    messages.push_back({.role = "user", .content = ""});
  std::string& text = last_user_message(messages)->content;
  if (task.schema.text_format) {
    text = task.schema.text_format->prompt_for(text);
    return;
  }
  const model::PromptBuilder prompts(*task.parsed, task.prompt);
  text = prompts.messages(task.is_as_trained() ? base::trim(text) : text).back().content;
}

/// Ferrule's words before a text, as it writes them here or as a client may have copied them from
/// `ferrule extract`.
std::vector<std::string> preambles_of(const std::optional<ContentTask>& task) {
  if (!task || task->schema.text_format) return {};
  const auto lead_in = [&](const model::PromptOptions& options) {
    return model::PromptBuilder(*task->parsed, options).lead_in();
  };
  return {lead_in(task->prompt), lead_in({.kind = model::TaskKind::extract})};
}

model::Prompt encode(const RawPrompt& raw, const model::Model& model) {
  if (const auto* tokens = std::get_if<std::vector<TokenId>>(&raw)) {
    if (!tokens->empty() &&
        std::cmp_greater_equal(std::ranges::max(*tokens), model.vocabulary().size())) {
      throw bad_param("prompt", "this model's token ids are below " +
                                    std::to_string(model.vocabulary().size()));
    }
    return {.tokens = *tokens};
  }
  const auto& text = std::get<std::string>(raw);
  refuse_if_far_too_long(text, model, "prompt");
  model::Prompt prompt{.tokens = model.tokenizer().encode_marked_up(text, {})};
  const std::vector<TokenId> start = model.tokenizer().encode_plain("");
  if (!start.empty() && (prompt.tokens.empty() || prompt.tokens.front() != start.front())) {
    prompt.tokens.insert(prompt.tokens.begin(), start.front());
  }
  return prompt;
}

std::string document_of(const ApiRequest& request) {
  if (request.prompts.empty()) {
    const auto message = last_user_message(request.conversation.messages);
    return message == request.conversation.messages.rend() ? "" : message->content;
  }
  if (request.prompts.size() > 1 || request.prompts.front().index() != 0) {
    throw bad_param("prompt", "must be one string, for verbatim fields to copy from");
  }
  return std::get<std::string>(request.prompts.front());
}

Constraint compile(const Planner& planner, const ApiRequest& request, const base::Schema& schema) {
  const Constraint constraint =
      planner.schemas.compile(schema, planner.scope, planner.check_wanted);
  return constraint.needs_document() ? constraint.for_document(document_of(request)) : constraint;
}

Constraint compile_content(const Planner& planner, const ApiRequest& request,
                           const ContentTask& task) {
  try {
    if (task.schema.text_format)
      return planner.schemas.compile(*task.schema.text_format, task.settings, planner.scope,
                                     planner.check_wanted);
    return compile(planner, request, *task.parsed);
  } catch (const SchemaError& error) {
    throw bad_param(task.schema.param, error.what(),
                    task.schema.text_format ? "invalid_grammar" : "invalid_json_schema");
  }
}

/// `params` held the schemas of `tools`.
Constraint compile_call(const Planner& planner, const ApiRequest& request,
                        std::span<const model::Tool> tools, std::span<const std::string> params) {
  try {
    return compile(planner, request,
                   chat::call_schema(tools, planner.catalog.schema_settings.dialect));
  } catch (const UnsatisfiableError&) {
    throw bad_param(params.front(), "the schema is unsatisfiable: no JSON object meets it",
                    "invalid_json_schema");
  } catch (const SchemaError& error) {
    for (std::size_t i = 0; i < tools.size(); ++i) {
      const std::string reason = base::replace_all(error.what(), chat::uri_of_tool(i) + "#", "#");
      if (reason != error.what()) throw bad_param(params[i], reason, "invalid_json_schema");
    }
    throw bad_param("tools", error.what(), "invalid_json_schema");
  }
}

Constraint compile_calls(const Planner& planner, const ApiRequest& request) {
  const std::span tools(request.conversation.tools);
  const std::span params(request.tool_params);
  // The union comes first, so that one limit on work covers them all.
  const Constraint any = compile_call(planner, request, tools, params);
  // In it, a tool that can take no arguments would just never be called.
  for (std::size_t i = 0; i < tools.size(); ++i)
    compile_call(planner, request, tools.subspan(i, 1), params.subspan(i, 1));
  return any;
}

void set_sampling(const ApiRequest& request, const options::GenerationArguments& defaults,
                  bool is_as_trained, model::Sampling& sampling) {
  // OpenAI's default is 1, but an adapter is deployed as it was scored.
  sampling.temperature =
      request.temperature.value_or(defaults.temperature.value_or(is_as_trained ? 0 : 1));
  sampling.top_p = request.top_p.value_or(defaults.top_p);
  if (sampling.top_p == 0) sampling = {};
  if (!sampling.seed) sampling.seed = defaults.seed;
}

void check_against(const model::Model& model, const ApiRequest& request, bool has_schema) {
  const Vocabulary& vocabulary = model.vocabulary();
  for (const auto& [token, amount] : request.reply.steering.bias) {
    if (token < 0 || std::cmp_greater_equal(token, vocabulary.size())) {
      throw bad_param("logit_bias", "this model's token ids are from 0 to " +
                                        std::to_string(vocabulary.size() - 1));
    }
  }
  if (!request.effort_param.empty() && !model.chat_template().can_reason()) {
    throw bad_param(request.effort_param, "this model does not reason", "unsupported_parameter");
  }
  if (has_schema && request.schema && request.schema->text_format &&
      !request.conversation.tools.empty()) {
    throw bad_param(request.schema->param,
                    "cannot be used with tools, since its text could look like a call",
                    "unsupported_parameter");
  }
  const auto is_stop_token = [&](const std::string& stop) {
    return std::ranges::any_of(vocabulary.stop_ids(),
                               [&](TokenId id) { return model.tokenizer().spelling(id) == stop; });
  };
  if (has_schema && !std::ranges::all_of(request.reply.stops, is_stop_token)) {
    throw bad_param("stop", "cannot be used with a schema, since it could cut the value in two",
                    "unsupported_parameter");
  }
}

}  // namespace

Plan Planner::plan(const ApiRequest& request) const {
  const std::optional<ContentTask> task = content_task(request, *this);
  check_against(served.model, request, task && !request.reply.must_call);
  Plan plan{.reply = request.reply};
  model::GenerationOptions& generation = plan.reply.generation;
  set_sampling(request, catalog.defaults, task && task->is_as_trained(), generation.sampling);
  if (!request.conversation.think) plan.reply.max_reasoning_tokens = 0;
  if (!generation.max_tokens) generation.max_tokens = catalog.defaults.max_tokens;
  if (!generation.max_tokens && !task && !request.prompts.empty())
    generation.max_tokens = default_completion_tokens;

  chat::Conversation conversation = request.conversation;
  drop_earlier_reasoning(conversation.messages);
  refuse_if_far_too_long(all_text_of(conversation), served.model, request.input_param);
  for (const Message& message : conversation.messages)
    plan.reply.source.append(message.content).append("\n");
  for (const RawPrompt& raw : request.prompts) {
    if (const auto* text = std::get_if<std::string>(&raw)) plan.reply.source.append(*text) += '\n';
  }
  if (task) plan.reply.content = compile_content(*this, request, *task);
  if (!request.conversation.tools.empty()) plan.reply.call = compile_calls(*this, request);

  const std::vector<std::string> preambles = preambles_of(task);
  const auto add = [&](model::Prompt prompt) {
    model::Sharing sharing =
        scope.share(prompt.tokens, served.model.tokenizer(), catalog.cache_step, preambles);
    plan.prompts.push_back({std::move(prompt), std::move(sharing)});
  };
  for (const RawPrompt& raw : request.prompts) add(encode(raw, served.model));
  if (plan.prompts.empty()) {
    if (task && request.shows_schema && !request.reply.must_call) {
      show_schema(*task, conversation);
      refuse_if_far_too_long(all_text_of(conversation), served.model, task->schema.param);
    }
    add(served.conversations.render(conversation));
  }
  return plan;
}

}  // namespace ferrule::server
