#include "model/chat/call_format.h"

#include "base/json_value.h"

namespace ferrule::chat {

using base::JsonValue;

std::string spell_call(const model::ToolCall& call) {
  return std::string(call_opening) + "\n{\"name\": " + base::json_string(call.name) +
         ", \"arguments\": " + call.arguments + "}\n" + std::string(call_closing);
}

std::string uri_of_tool(std::size_t index) { return "tool:" + std::to_string(index); }

base::Schema call_schema(std::span<const model::Tool> tools, Dialect dialect) {
  base::SchemaSettings settings{.dialect = dialect};
  std::vector<JsonValue> arms;
  for (const model::Tool& tool : tools) {
    // Each tool's schema stays a document of its own, so that its references keep their meaning.
    const std::string uri = uri_of_tool(arms.size());
    settings.referenced.push_back({uri, tool.parameters});
    const JsonValue name{{"enum", JsonValue::array({tool.name})}};
    const JsonValue arguments{{"type", "object"},
                              {"allOf", JsonValue::array({JsonValue{{"$ref", uri}}})}};
    arms.push_back({{"type", "object"},
                    {"properties", {{"name", name}, {"arguments", arguments}}},
                    {"required", JsonValue::array({"name", "arguments"})},
                    {"additionalProperties", false}});
  }
  return base::Schema(JsonValue{{"anyOf", arms}}.text(), settings);
}

}  // namespace ferrule::chat
