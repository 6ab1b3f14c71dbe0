#include "server/planner.h"

#include <algorithm>
#include <utility>

#include "chat/call_format.h"
#include "records/text.h"
#include "runtime/wording.h"
#include "server/api_error.h"

namespace ferrule::server {
namespace {

using runtime::Message;

/// OpenAI's default for a plain completion.
constexpr std::size_t default_completion_tokens = 16;
constexpr std::size_t slice_bytes = 4096;

/// The schema of the content, and how the prompt words it.
struct ContentTask {
  GivenSchema schema;
  runtime::SchemaSettings settings;
  runtime::PromptOptions wording{};

  [[nodiscard]] bool is_as_trained() const { return wording.kind == runtime::TaskKind::extract; }
};

/// A trained adapter gets the schema and the prompt that it knows, as in `ferrule generate`.
std::optional<ContentTask> content_task(const Order& order, const Planner& planner) {
  const auto& notes = planner.served.notes;
  const bool is_as_trained =
      notes && order.prompts.empty() && order.conversation.tools.empty() &&
      (order.schema ? order.schema->goes_in_prompt : !order.wants_text && !notes->schema.empty());
  if (order.turn.must_call || (!order.schema && !is_as_trained)) return std::nullopt;
  ContentTask task = order.schema
                         ? ContentTask{*order.schema,
                                       {.key_order = planner.defaults.key_order,
                                        .dialect = planner.defaults.dialect}}
                         : ContentTask{{.json = notes->schema, .param = "model"}, notes->settings};
  task.wording = is_as_trained ? runtime::PromptOptions{.kind = runtime::TaskKind::extract,
                                                        .style = notes->prompt,
                                                        .instructions = notes->instructions}
                               : runtime::PromptOptions{.instructions = task.schema.description};
  return task;
}

/// The last thing that the user said, which verbatim fields copy from.
auto last_user_message(auto& messages) {
  return std::ranges::find(messages.rbegin(), messages.rend(), "user", &Message::role);
}

std::string all_text_of(const chat::Conversation& conversation) {
  std::string text;
  for (const Message& message : conversation.messages) {
    text.append(message.content).append("\n");
    for (const runtime::ToolCall& call : message.calls)
      text.append(call.name).append(call.arguments);
  }
  for (const auto& [name, description, parameters] : conversation.tools)
    text.append(name).append(description).append(parameters);
  return text;
}

void show_schema(const ContentTask& task, chat::Conversation& conversation) {
  const bool is_shown =
      records::without_white_space(all_text_of(conversation))
          .find(records::without_white_space(task.schema.json)) != std::string::npos;
  if (is_shown) return;
  std::vector<Message>& messages = conversation.messages;
  if (last_user_message(messages) == messages.rend())
    messages.push_back({.role = "user", .content = ""});
  std::string& text = last_user_message(messages)->content;
  const runtime::Wording wording(task.schema.json, task.settings, task.wording);
  text = wording.messages(task.is_as_trained() ? records::trim(text) : text).back().content;
}

runtime::Prompt encode(const RawPrompt& raw, const runtime::Model& model) {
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
  runtime::Prompt prompt{.tokens = model.tokenizer().encode_marked_up(text, {})};
  const std::vector<TokenId> start = model.tokenizer().encode_plain("");
  if (!start.empty() && (prompt.tokens.empty() || prompt.tokens.front() != start.front())) {
    prompt.tokens.insert(prompt.tokens.begin(), start.front());
  }
  return prompt;
}

std::string document_of(const Order& order) {
  if (order.prompts.empty()) {
    const auto message = last_user_message(order.conversation.messages);
    return message == order.conversation.messages.rend() ? "" : message->content;
  }
  if (order.prompts.size() > 1 || order.prompts.front().index() != 0) {
    throw bad_param("prompt", "must be one string, for verbatim fields to copy from");
  }
  return std::get<std::string>(order.prompts.front());
}

Constraint compile(const Planner& planner, const Order& order, const GivenSchema& schema,
                   const runtime::SchemaSettings& settings) {
  try {
    const Constraint constraint =
        planner.schemas.compile(schema.json, settings, planner.check_wanted);
    return constraint.needs_document() ? constraint.for_document(document_of(order)) : constraint;
  } catch (const SchemaError& error) {
    throw bad_param(schema.param, error.what(), "invalid_json_schema");
  }
}

Constraint compile_calls(const Planner& planner, const Order& order) {
  const std::span<const runtime::Tool> tools = order.conversation.tools;
  const Dialect dialect = planner.defaults.dialect;
  // In the union, a tool that can take no arguments would just never be called.
  for (std::size_t i = 0; i < tools.size(); ++i) {
    compile(planner, order, {tools[i].parameters, order.tool_params[i]}, {.dialect = dialect});
    const records::JsonValue schema(tools[i].parameters);
    const records::Json* type = schema->find("type");
    if (type != nullptr && type->is(records::Json::Kind::string) && type->text != "object") {
      throw bad_param(order.tool_params[i], "must describe an object", "invalid_json_schema");
    }
  }
  const chat::CallSchema schema = chat::call_schema(tools, dialect);
  return compile(planner, order, {schema.json, "tools"}, schema.settings);
}

void set_sampling(const Order& order, const RequestDefaults& defaults, bool is_as_trained,
                  runtime::Sampling& sampling) {
  // OpenAI's default is 1, but an adapter is deployed as it was scored.
  sampling.temperature =
      order.temperature.value_or(defaults.temperature.value_or(is_as_trained ? 0 : 1));
  sampling.top_p = order.top_p.value_or(defaults.top_p);
  if (sampling.top_p == 0) sampling = {};
  if (!sampling.seed) sampling.seed = defaults.seed;
}

void check_against(const runtime::Model& model, const Order& order, bool has_schema) {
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

Plan Planner::plan(const Order& order) const {
  const std::optional<ContentTask> task = content_task(order, *this);
  check_against(served.model, order, task.has_value());
  Plan plan{.turn = order.turn};
  set_sampling(order, defaults, task && task->is_as_trained(), plan.turn.sampling);
  if (!order.conversation.think) plan.turn.max_reasoning_tokens = 0;
  if (!plan.turn.max_tokens) plan.turn.max_tokens = defaults.max_tokens;
  if (!plan.turn.max_tokens && !task && !order.prompts.empty())
    plan.turn.max_tokens = default_completion_tokens;

  refuse_if_far_too_long(all_text_of(order.conversation), served.model, order.input_param);
  if (task) plan.turn.content = compile(*this, order, task->schema, task->settings);
  if (!order.conversation.tools.empty()) plan.turn.call = compile_calls(*this, order);

  for (const RawPrompt& raw : order.prompts) plan.prompts.push_back(encode(raw, served.model));
  if (plan.prompts.empty()) {
    chat::Conversation conversation = order.conversation;
    if (task && task->schema.goes_in_prompt) {
      show_schema(*task, conversation);
      refuse_if_far_too_long(all_text_of(conversation), served.model, task->schema.param);
    }
    plan.prompts.push_back(served.conversations.render(conversation));
  }
  return plan;
}

void refuse_if_far_too_long(std::string_view text, const runtime::Model& model,
                            const std::string& param) {
  const std::size_t limit = model.context_limit();
  if (text.size() <= 2 * limit) return;
  for (std::size_t tokens = 0; !text.empty();) {
    std::size_t size = std::min(slice_bytes, text.size());
    while (size < text.size() && (text[size] & 0xC0) == 0x80) ++size;
    tokens += model.tokenizer().encode_continuation(text.substr(0, size)).size();
    text.remove_prefix(size);
    // Cutting the text adds a few tokens.
    if (tokens > limit + limit / 8) {
      throw bad_param(param,
                      "is too long for the model's context of " + std::to_string(limit) + " tokens",
                      "context_length_exceeded");
    }
  }
}

}  // namespace ferrule::server
