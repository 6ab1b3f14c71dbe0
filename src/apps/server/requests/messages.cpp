#include "apps/server/requests/messages.h"

#include <algorithm>
#include <utility>

#include "base/json_value.h"
#include "base/text.h"

namespace ferrule::server {
namespace {

constexpr std::size_t max_messages = 2048;

std::string read_part(const Json& part) {
  Fields fields(part);
  const Json& type = fields.require("type");
  if (type.text == "refusal") return as_string(fields.require("refusal"));
  if (!as_string(type).ends_with("text"))
    throw unsupported(type, "this server takes only text, and fetches nothing");
  return as_string(fields.require("text"));
}

}  // namespace

std::span<const Json* const> as_messages(const Json& list) {
  if (as_array(list, max_messages).empty()) throw bad_field(list, "needs at least one message");
  return list.children;
}

std::string read_content(const Json* content) {
  if (content == nullptr) return "";
  if (!content->is(Json::Kind::array)) return as_string(*content);
  std::string text;
  for (const Json* part : content->children)
    text.append(part->index > 0 ? "\n" : "").append(read_part(*part));
  return text;
}

std::string read_role(const Json& role) {
  const std::string_view name =
      as_one_of(role, {"system", "developer", "user", "assistant", "tool"});
  return std::string(name == "developer" ? "system" : name);
}

model::ToolCall read_call(const Json& id, Fields& fields) {
  model::ToolCall call{.id = as_string(id), .name = as_string(fields.require("name"))};
  const Json& arguments = fields.require("arguments");
  const std::string text =
      arguments.is(Json::Kind::object) ? base::spaced_json(arguments) : as_string(arguments);
  try {
    call.arguments = base::is_blank(text) ? "{}" : base::spaced_json(*base::tree_of(text));
  } catch (const SchemaError&) {
    // Another model's broken call, which the next message may point out.
    call.arguments = base::json_string(text);
  }
  return call;
}

model::Message tool_result(const Json& id, std::string content,
                           std::span<const model::Message> earlier) {
  const std::string wanted = as_string(id);
  for (auto message = earlier.rbegin(); message != earlier.rend(); ++message) {
    const auto call = std::ranges::find(message->calls, wanted, &model::ToolCall::id);
    if (call == message->calls.end()) continue;
    return {.role = "tool",
            .content = std::move(content),
            .calls = {{.id = call->id, .name = call->name, .arguments = "{}"}}};
  }
  throw bad_field(id, "no earlier message made a call with this id");
}

}  // namespace ferrule::server
