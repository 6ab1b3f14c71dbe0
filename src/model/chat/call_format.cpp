#include "chat/call_format.h"

#include "records/json_text.h"

namespace ferrule::chat {

using records::json_object;
using records::json_string;

std::string spell_call(const runtime::ToolCall& call) {
  return std::string(call_opening) + "\n{\"name\": " + json_string(call.name) +
         ", \"arguments\": " + call.arguments + "}\n" + std::string(call_closing);
}

std::string uri_of_tool(std::size_t index) { return "tool:" + std::to_string(index); }

runtime::Schema call_schema(std::span<const runtime::Tool> tools, Dialect dialect) {
  runtime::SchemaSettings settings{.dialect = dialect};
  std::vector<std::string> arms;
  for (const runtime::Tool& tool : tools) {
    // Each tool's schema stays a document of its own, so that its references keep their meaning.
    const std::string uri = uri_of_tool(arms.size());
    settings.referenced.push_back({uri, tool.parameters});
    const std::string name = json_object({{"enum", records::json_array({json_string(tool.name)})}});
    const std::string arguments = R"({"type":"object","allOf":[{"$ref":")" + uri + R"("}]})";
    arms.push_back(
        json_object({{"type", R"("object")"},
                     {"properties", json_object({{"name", name}, {"arguments", arguments}})},
                     {"required", R"(["name","arguments"])"},
                     {"additionalProperties", "false"}}));
  }
  return runtime::Schema(json_object({{"anyOf", records::json_array(arms)}}), settings);
}

}  // namespace ferrule::chat
