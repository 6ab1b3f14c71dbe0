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
  model::PromptOptions wording{};
  /// Absent for a text format.
  std::optional<base::Schema> parsed{};

  [[nodiscard]] bool is_as_trained() const { return wording.kind == model::TaskKind::extract; }
};

/// A trained adapter gets the schema and the prompt that it knows, as in `ferrule generate`.
std::optional<ContentTask> content_task(const ApiRequest& order, const Planner& planner) {
  const auto& notes = planner.served.notes;
  const bool is_as_trained = notes && order.prompts.empty() && order.conversation.tools.empty() &&
                             (order.schema ? order.shows_schema && !order.schema->text_format
                                           : !order.wants_text && !notes->schema.empty());
  if (!order.schema && !is_as_trained) return std::nullopt;
  ContentTask task = order.schema
                         ? ContentTask{*order.schema, planner.catalog.schema_settings}
                         : ContentTask{{.json = notes->schema, .param = "model"}, notes->settings};
  task.wording = is_as_trained ? model::PromptOptions{.kind = model::TaskKind::extract,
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
  const model::PromptBuilder wording(*task.parsed, task.wording);
  text = wording.messages(task.is_as_trained() ? base::trim(text) : text).back().content;
}

/// Ferrule's words before a text, as it writes them here or as a client may have copied them from
/// `ferrule extract`.
std::vector<std::string> preambles_of(const std::optional<ContentTask>& task) {
  if (!task || task->schema.text_format) return {};
  const auto lead_in = [&](const model::PromptOptions& options) {
    return model::PromptBuilder(*task->parsed, options).lead_in();
  };
  return {lead_in(task->wording), lead_in({.kind = model::TaskKind::extract})};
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

std::string document_of(const ApiRequest& order) {
  if (order.prompts.empty()) {
    const auto message = last_user_message(order.conversation.messages);
    return message == order.conversation.messages.rend() ? "" : message->content;
  }
  if (order.prompts.size() > 1 || order.prompts.front().index() != 0) {
    throw bad_param("prompt", "must be one string, for verbatim fields to copy from");
  }
  return std::get<std::string>(order.prompts.front());
}

Constraint compile(const Planner& planner, const ApiRequest& order, const base::Schema& schema) {
  const Constraint constraint =
      planner.schemas.compile(schema, planner.scope, planner.check_wanted);
  return constraint.needs_document() ? constraint.for_document(document_of(order)) : constraint;
}

Constraint compile_content(const Planner& planner, const ApiRequest& order,
                           const ContentTask& task) {
  try {
    if (task.schema.text_format)
      return planner.schemas.compile(*task.schema.text_format, task.settings, planner.scope,
                                     planner.check_wanted);
    return compile(planner, order, *task.parsed);
  } catch (const SchemaError& error) {
    throw bad_param(task.schema.param, error.what(),
                    task.schema.text_format ? "invalid_grammar" : "invalid_json_schema");
  }
}

/// `params` held the schemas of `tools`.
Constraint compile_call(const Planner& planner, const ApiRequest& order,
                        std::span<const model::Tool> tools, std::span<const std::string> params) {
  try {
    return compile(planner, order,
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

Constraint compile_calls(const Planner& planner, const ApiRequest& order) {
  const std::span tools(order.conversation.tools);
  const std::span params(order.tool_params);
  // The union comes first, so that one limit on work covers them all.
  const Constraint any = compile_call(planner, order, tools, params);
  // In it, a tool that can take no arguments would just never be called.
  for (std::size_t i = 0; i < tools.size(); ++i)
    compile_call(planner, order, tools.subspan(i, 1), params.subspan(i, 1));
  return any;
}

void set_sampling(const ApiRequest& order, const options::GenerationArguments& defaults,
                  bool is_as_trained, model::Sampling& sampling) {
  // OpenAI's default is 1, but an adapter is deployed as it was scored.
  sampling.temperature =
      order.temperature.value_or(defaults.temperature.value_or(is_as_trained ? 0 : 1));
  sampling.top_p = order.top_p.value_or(defaults.top_p);
  if (sampling.top_p == 0) sampling = {};
  if (!sampling.seed) sampling.seed = defaults.seed;
}

void check_against(const model::Model& model, const ApiRequest& order, bool has_schema) {
  const Vocabulary& vocabulary = model.vocabulary();
  for (const auto& [token, amount] : order.turn.steering.bias) {
    if (token < 0 || std::cmp_greater_equal(token, vocabulary.size())) {
      throw bad_param("logit_bias", "this model's token ids are from 0 to " +
                                        std::to_string(vocabulary.size() - 1));
    }
  }
  if (!order.effort_param.empty() && !model.chat_template().can_reason()) {
    throw bad_param(order.effort_param, "this model does not reason", "unsupported_parameter");
  }
  if (has_schema && order.schema && order.schema->text_format &&
      !order.conversation.tools.empty()) {
    throw bad_param(order.schema->param,
                    "cannot be used with tools, since its text could look like a call",
                    "unsupported_parameter");
  }
  const auto is_stop_token = [&](const std::string& stop) {
    return std::ranges::any_of(vocabulary.stop_ids(),
                               [&](TokenId id) { return model.tokenizer().spelling(id) == stop; });
  };
  if (has_schema && !std::ranges::all_of(order.turn.stops, is_stop_token)) {
    throw bad_param("stop", "cannot be used with a schema, since it could cut the value in two",
                    "unsupported_parameter");
  }
}

}  // namespace

Plan Planner::plan(const ApiRequest& order) const {
  const std::optional<ContentTask> task = content_task(order, *this);
  check_against(served.model, order, task && !order.turn.must_call);
  Plan plan{.turn = order.turn};
  set_sampling(order, catalog.defaults, task && task->is_as_trained(),
               plan.turn.generation.sampling);
  if (!order.conversation.think) plan.turn.max_reasoning_tokens = 0;
  if (!plan.turn.generation.max_tokens)
    plan.turn.generation.max_tokens = catalog.defaults.max_tokens;
  if (!plan.turn.generation.max_tokens && !task && !order.prompts.empty())
    plan.turn.generation.max_tokens = default_completion_tokens;

  chat::Conversation conversation = order.conversation;
  drop_earlier_reasoning(conversation.messages);
  refuse_if_far_too_long(all_text_of(conversation), served.model, order.input_param);
  for (const Message& message : conversation.messages)
    plan.turn.source.append(message.content).append("\n");
  for (const RawPrompt& raw : order.prompts) {
    if (const auto* text = std::get_if<std::string>(&raw)) plan.turn.source.append(*text) += '\n';
  }
  if (task) plan.turn.content = compile_content(*this, order, *task);
  if (!order.conversation.tools.empty()) plan.turn.call = compile_calls(*this, order);

  const std::vector<std::string> preambles = preambles_of(task);
  const auto add = [&](model::Prompt prompt) {
    model::Sharing sharing =
        scope.share(prompt.tokens, served.model.tokenizer(), catalog.cache_step, preambles);
    plan.prompts.push_back({std::move(prompt), std::move(sharing)});
  };
  for (const RawPrompt& raw : order.prompts) add(encode(raw, served.model));
  if (plan.prompts.empty()) {
    if (task && order.shows_schema && !order.turn.must_call) {
      show_schema(*task, conversation);
      refuse_if_far_too_long(all_text_of(conversation), served.model, task->schema.param);
    }
    add(served.conversations.render(conversation));
  }
  return plan;
}

}  // namespace ferrule::server
