#include "apps/server/requests/formats.h"
#include "apps/server/requests/messages.h"
#include "apps/server/requests/options.h"
#include "apps/server/requests/tools.h"

namespace ferrule::server {
namespace {

void read_assistant(Fields& fields, model::Message& message) {
  message.content = read_content(fields.take("content"));
  if (const Json* refusal = fields.take("refusal")) message.content += as_string(*refusal);
  for (const char* name : {"reasoning", "reasoning_content"}) {
    if (const Json* reasoning = fields.take(name)) message.reasoning = as_string(*reasoning);
  }
  if (const Json* calls = fields.take("tool_calls")) {
    for (const Json* call : as_array(*calls)) {
      Fields outer(*call);
      Fields function(outer.require("function"));
      message.calls.push_back(read_call(outer.require("id"), function));
    }
  }
  // Clients send a reply back as their SDK holds it.
  fields.ignore({"annotations", "parsed"});
}

void read_message(const Json& given, std::vector<model::Message>& messages) {
  Fields fields(given);
  model::Message message{.role = read_role(fields.require("role")), .content = ""};
  if (message.role == "assistant") {
    read_assistant(fields, message);
  } else {
    message.content = read_content(&fields.require("content"));
  }
  if (message.role == "tool")
    message = tool_result(fields.require("tool_call_id"), message.content, messages);
  // Templates have no place for a name. Only users need one to be told apart.
  if (const Json* name = fields.take("name"); name && message.role == "user") {
    message.content.insert(0, as_string(*name) + ": ");
  }
  fields.ignore({"cache_control"});
  fields.finish();
  messages.push_back(std::move(message));
}

void read_notes(Fields& fields, model::ReplyOptions& reply) {
  if (const Json* wanted = fields.take("logprobs"); wanted && as_bool(*wanted)) reply.logprobs = 0;
  if (const Json* top = fields.take("top_logprobs")) {
    const std::int64_t count = as_integer(*top, 0, max_top_logprobs);
    if (count > 0 && !reply.logprobs) throw bad_field(*top, "needs logprobs to be true");
    if (count > 0) reply.logprobs = count;
  }
  if (const Json* trace = fields.take("token_trace")) reply.trace = as_bool(*trace);
}

}  // namespace

ApiRequest read_chat_request(const Json& body) {
  Fields fields(body);
  ApiRequest request{.input_param = "messages"};
  for (const Json* message : as_messages(fields.require("messages")))
    read_message(*message, request.conversation.messages);
  if (const Json* format = fields.take("response_format")) read_format(*format, request);
  if (const Json* effort = fields.take("reasoning_effort")) read_effort(*effort, request);
  read_common_fields(fields, {"max_tokens", "max_completion_tokens", "n_predict"}, request);
  read_tools(fields, request);
  read_notes(fields, request.reply);
  for (const char* name : {"functions", "function_call"}) {
    if (const Json* old = fields.take(name))
      throw unsupported(*old, "use tools and tool_choice in its place");
  }
  fields.ignore({"prediction"});
  fields.allow_only({{"modalities", R"(["text"])"},
                     {"verbosity", R"("medium")"},
                     {"echo", "false"},
                     {"add_generation_prompt", "true"},
                     {"continue_final_message", "false"},
                     {"include_reasoning", "true"}});
  fields.finish();
  return request;
}

}  // namespace ferrule::server
