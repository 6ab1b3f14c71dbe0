#include "model/chat/call_format.h"

#include "base/json_value.h"

namespace ferrule::chat {

using base::json_object;
using base::json_string;

std::string spell_call(const model::ToolCall& call) {
  return std::string(call_opening) + "\n{\"name\": " + json_string(call.name) +
         ", \"arguments\": " + call.arguments + "}\n" + std::string(call_closing);
}

std::string uri_of_tool(std::size_t index) { return "tool:" + std::to_string(index); }

base::Schema call_schema(std::span<const model::Tool> tools, Dialect dialect) {
  base::SchemaSettings settings{.dialect = dialect};
  std::vector<std::string> arms;
  for (const model::Tool& tool : tools) {
    // Each tool's schema stays a document of its own, so that its references keep their meaning.
    const std::string uri = uri_of_tool(arms.size());
    settings.referenced.push_back({uri, tool.parameters});
    const std::string name = json_object({{"enum", base::json_array({json_string(tool.name)})}});
    const std::string arguments = R"({"type":"object","allOf":[{"$ref":")" + uri + R"("}]})";
    arms.push_back(
        json_object({{"type", R"("object")"},
                     {"properties", json_object({{"name", name}, {"arguments", arguments}})},
                     {"required", R"(["name","arguments"])"},
                     {"additionalProperties", "false"}}));
  }
  return base::Schema(json_object({{"anyOf", base::json_array(arms)}}), settings);
}

}  // namespace ferrule::chat
