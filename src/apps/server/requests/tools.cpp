#include "apps/server/requests/tools.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/json_value.h"

namespace ferrule::server {
namespace {

using Kind = Json::Kind;

constexpr std::size_t max_tools = 128;
constexpr std::size_t max_name_bytes = 128;
constexpr const char* no_parameters =
    R"({"type": "object", "properties": {}, "additionalProperties": false})";

struct GivenTool {
  model::Tool tool;
  std::string param;
};

/// The fields under `name` if there is such an object, or else those of `outer`.
Fields unwrap(Fields outer, std::string_view name) {
  const Json* inner = outer.take(name);
  if (inner == nullptr) return outer;
  outer.finish();
  return Fields(*inner);
}

Fields function_in(const Json& tool) {
  Fields fields(tool);
  as_one_of(fields.require("type"), {"function"});
  return unwrap(std::move(fields), "function");
}

/// To JSON Schema, these allow any keys. To whoever declares a function, they allow none.
bool declares_nothing(const Json& schema) {
  const auto says_nothing = [](const Json* keyword) {
    return keyword->key == "title" || keyword->key == "description" || keyword->key == "$schema" ||
           (keyword->key == "type" && keyword->text == "object") ||
           (keyword->children.empty() &&
            (keyword->key == "properties" || keyword->key == "required"));
  };
  return schema.is(Kind::object) &&
         (schema.children.empty() || schema.find("properties") != nullptr) &&
         std::ranges::all_of(schema.children, says_nothing);
}

GivenTool read_tool(const Json& tool) {
  Fields fields = function_in(tool);
  const Json& name = fields.require("name");
  GivenTool given{.tool = {.name = as_string(name), .parameters = no_parameters},
                  .param = param_of(tool)};
  if (name.text.empty() || name.text.size() > max_name_bytes ||
      base::json_string(name.text).size() != name.text.size() + 2) {
    throw bad_field(name, "must have 1 to 128 bytes, and no quote, backslash or control character");
  }
  if (const Json* description = fields.take("description"))
    given.tool.description = as_string(*description);
  if (const Json* schema = fields.take("parameters"); schema && !declares_nothing(*schema)) {
    given.tool.parameters = base::spaced_json(*schema);
    given.param = param_of(*schema);
  }
  fields.ignore({"strict"});
  fields.allow_only({{"defer_loading", "false"}});
  fields.finish();
  return given;
}

std::vector<GivenTool> read_declared(const Json* list) {
  std::vector<GivenTool> tools;
  std::set<std::string> names;
  for (const Json* tool : list ? as_array(*list, max_tools) : std::span<const Json* const>()) {
    tools.push_back(read_tool(*tool));
    if (!names.insert(tools.back().tool.name).second)
      throw bad_field(*tool, "an earlier tool has the same name");
  }
  return tools;
}

void keep_named(std::vector<GivenTool>& tools, std::span<const Json* const> choices) {
  std::set<std::string> names;
  for (const Json* choice : choices) {
    const Json& name = function_in(*choice).require("name");
    const auto has_name = [&](const GivenTool& given) { return given.tool.name == name.text; };
    names.insert(as_string(name));
    if (std::ranges::none_of(tools, has_name))
      throw bad_field(name, "there is no such tool in tools");
  }
  std::erase_if(tools, [&](const GivenTool& given) { return !names.contains(given.tool.name); });
}

void read_choice(const Json& choice, std::vector<GivenTool>& tools, model::ReplyOptions& reply) {
  if (!choice.is(Kind::object)) {
    const std::string_view mode = as_one_of(choice, {"none", "auto", "required"});
    if (mode == "none") tools.clear();
    reply.must_call = mode == "required";
  } else if (Fields fields(choice);
             as_one_of(fields.require("type"), {"function", "allowed_tools"}) == "function") {
    const Json* lone = &choice;
    keep_named(tools, {&lone, 1});
    reply.must_call = true;
    reply.parallel_calls = false;
  } else {
    Fields allowed = unwrap(std::move(fields), "allowed_tools");
    keep_named(tools, as_array(allowed.require("tools"), max_tools));
    reply.must_call = as_one_of(allowed.require("mode"), {"auto", "required"}) == "required";
    allowed.finish();
  }
  if (reply.must_call && tools.empty()) throw bad_field(choice, "there is no tool to call");
}

}  // namespace

void read_tools(Fields& fields, ApiRequest& request) {
  std::vector<GivenTool> tools = read_declared(fields.take("tools"));
  if (const Json* parallel = fields.take("parallel_tool_calls"))
    request.reply.parallel_calls = as_bool(*parallel);
  if (const Json* choice = fields.take("tool_choice")) read_choice(*choice, tools, request.reply);
  request.reply.has_several_tools = tools.size() > 1;
  for (GivenTool& given : tools) {
    request.conversation.tools.push_back(std::move(given.tool));
    request.tool_params.push_back(std::move(given.param));
  }
}

}  // namespace ferrule::server
