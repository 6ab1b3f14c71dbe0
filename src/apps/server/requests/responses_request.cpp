#include "apps/server/requests/formats.h"
#include "apps/server/requests/messages.h"
#include "apps/server/requests/options.h"
#include "apps/server/requests/tools.h"

namespace ferrule::server {
namespace {

using model::Message;

constexpr const char* stateless =
    "this server stores nothing, so send the whole conversation as input";

/// A reply's reasoning, text and calls are separate items, but one message.
Message& open_reply(std::vector<Message>& messages) {
  if (messages.empty() || messages.back().role != "assistant")
    messages.push_back({.role = "assistant", .content = ""});
  return messages.back();
}

void read_message(Fields& fields, std::vector<Message>& messages) {
  const Json& role = fields.require("role");
  as_one_of(role, {"system", "developer", "user", "assistant"});
  const std::string content = read_content(&fields.require("content"));
  if (role.text == "assistant") {
    std::string& text = open_reply(messages).content;
    text.append(text.empty() ? "" : "\n").append(content);
  } else {
    messages.push_back({.role = read_role(role), .content = content});
  }
}

void read_item(const Json& item, std::vector<Message>& messages) {
  Fields fields(item);
  const Json* given = fields.take("type");
  if (given && given->text == "item_reference") throw unsupported(*given, stateless);
  const std::string_view type =
      given ? as_one_of(*given, {"message", "reasoning", "function_call", "function_call_output"})
            : "message";
  if (type == "message") {
    read_message(fields, messages);
  } else if (type == "reasoning") {
    open_reply(messages).reasoning += read_content(fields.take("content"));
    fields.ignore({"summary", "encrypted_content"});
  } else if (type == "function_call") {
    open_reply(messages).calls.push_back(read_call(fields.require("call_id"), fields));
  } else {
    messages.push_back(
        tool_result(fields.require("call_id"), read_content(&fields.require("output")), messages));
  }
  fields.ignore({"id", "status", "phase", "name", "parsed_arguments"});
  fields.finish();
}

void read_input(Fields& fields, std::vector<Message>& messages) {
  if (const Json* instructions = fields.take("instructions"))
    messages.push_back({.role = "system", .content = as_string(*instructions)});
  const Json& input = fields.require("input");
  if (input.is(Json::Kind::array)) {
    for (const Json* item : as_messages(input)) read_item(*item, messages);
  } else {
    messages.push_back({.role = "user", .content = as_string(input)});
  }
}

void read_text(const Json& text, ApiRequest& request) {
  Fields fields(text);
  if (const Json* format = fields.take("format")) read_format(*format, request);
  fields.allow_only({{"verbosity", R"("medium")"}});
  fields.finish();
}

void read_reasoning(const Json& reasoning, ApiRequest& request) {
  Fields fields(reasoning);
  if (const Json* effort = fields.take("effort")) read_effort(*effort, request);
  // The reasoning itself is returned.
  fields.allow_only(
      {{"summary", R"("auto")"}, {"context", R"("auto")"}, {"mode", R"("standard")"}});
  fields.finish();
}

void read_logprobs(Fields& fields, model::ReplyOptions& reply) {
  if (const Json* include = fields.take("include")) {
    // The other names are of items that a reply here never has.
    for (const Json* name : as_array(*include)) {
      if (as_string(*name) == "message.output_text.logprobs") reply.logprobs = 0;
    }
  }
  if (const Json* top = fields.take("top_logprobs")) {
    if (const std::int64_t count = as_integer(*top, 0, max_top_logprobs); count > 0)
      reply.logprobs = count;
  }
}

}  // namespace

ApiRequest read_responses_request(const Json& body) {
  Fields fields(body);
  for (const char* name : {"previous_response_id", "conversation", "prompt"}) {
    if (const Json* stored = fields.take(name)) throw unsupported(*stored, stateless);
  }
  // The first counts only built-in tools. The second changes no input that fits, and any other is
  // refused.
  fields.ignore({"max_tool_calls", "truncation"});
  fields.allow_only({{"background", "false"}, {"n", "1"}});
  ApiRequest request{.input_param = "input"};
  read_input(fields, request.conversation.messages);
  if (const Json* text = fields.take("text")) read_text(*text, request);
  if (const Json* reasoning = fields.take("reasoning")) read_reasoning(*reasoning, request);
  read_common_fields(fields, {"max_output_tokens"}, request);
  read_tools(fields, request);
  read_logprobs(fields, request.reply);
  fields.finish();
  return request;
}

}  // namespace ferrule::server
