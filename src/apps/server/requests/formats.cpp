#include "apps/server/requests/formats.h"

#include <algorithm>
#include <utility>

#include "ferrule/shorthand.h"
#include "schema/keywords.h"

namespace ferrule::server {
namespace {

using Kind = Json::Kind;
using TextKind = model::TextFormat::Kind;

void set_schema(GivenSchema schema, ApiRequest& request) {
  if (request.schema)
    throw bad_param(schema.param, "cannot be given together with " + request.schema->param);
  request.schema = std::move(schema);
}

/// Such as an example value, or a schema still inside OpenAI's wrapper.
void refuse_if_hollow(const Json& root) {
  using Role = schema::Keyword::Role;
  const auto constrains = [](const Json* member) {
    const schema::Keyword* keyword = schema::find_keyword(member->key);
    return keyword != nullptr &&
           (keyword->role == Role::facet || keyword->role == Role::combinator);
  };
  if (!root.is(Kind::object) || root.children.empty() ||
      std::ranges::any_of(root.children, constrains))
    return;
  throw SchemaError(
      "this schema constrains nothing: it has no keyword to enforce, such as type or "
      "properties. To allow any value, use {}");
}

/// vLLM takes a schema as a string too.
void read_schema(const Json& schema, ApiRequest& request) {
  try {
    const bool is_text = schema.is(Kind::string);
    std::string json = is_text ? read_schema_text(schema.text).json : base::spaced_json(schema);
    refuse_if_hollow(is_text ? *base::tree_of(json) : schema);
    set_schema({std::move(json), param_of(schema)}, request);
  } catch (const SchemaError& error) {
    throw bad_param(param_of(schema), error.what(), "invalid_json_schema");
  }
}

void ask_for_any_object(const Json& field, ApiRequest& request) {
  set_schema({.json = R"({"type": "object"})", .param = param_of(field)}, request);
  request.shows_schema = false;
}

void read_named_schema(Fields& fields, ApiRequest& request) {
  read_schema(fields.require("schema"), request);
  if (const Json* description = fields.take("description"))
    request.schema->description = as_string(*description);
  // A schema is always enforced.
  fields.ignore({"name", "strict"});
  fields.finish();
}

/// `field` holds the choices, or else one pattern or grammar.
void read_text_format(const Json& field, TextKind kind, ApiRequest& request) {
  model::TextFormat format{kind, {}};
  if (kind == TextKind::choice) {
    for (const Json* choice : as_array(field)) format.texts.push_back(as_string(*choice));
  } else {
    format.texts = {as_string(field)};
  }
  set_schema({.json = "", .param = param_of(field), .text_format = std::move(format)}, request);
}

/// Their names have `prefix` before them.
void read_text_formats(Fields& fields, const std::string& prefix, ApiRequest& request) {
  for (const auto& [name, kind] : {std::pair("regex", TextKind::regex),
                                   {"grammar", TextKind::grammar},
                                   {"choice", TextKind::choice}}) {
    if (const Json* field = fields.take(prefix + name)) read_text_format(*field, kind, request);
  }
}

void read_structured_outputs(const Json& outputs, ApiRequest& request) {
  Fields fields(outputs);
  if (const Json* schema = fields.take("json")) read_schema(*schema, request);
  if (const Json* any = fields.take("json_object"); any && as_bool(*any))
    ask_for_any_object(*any, request);
  read_text_formats(fields, "", request);
  fields.ignore({"disable_fallback"});
  fields.allow_only(
      {{"disable_any_whitespace", "false"}, {"disable_additional_properties", "false"}});
  fields.finish();
}

}  // namespace

void read_format(const Json& format, ApiRequest& request) {
  Fields fields(format);
  const Json& type = fields.require("type");
  if (as_one_of(type, {"text", "json_object", "json_schema"}) == "text") {
    request.wants_text = true;
  } else if (const Json* wrapped =
                 type.text == "json_schema" ? fields.take("json_schema") : nullptr) {
    Fields inner(*wrapped);
    read_named_schema(inner, request);
  } else if (type.text == "json_schema" || fields.take("schema") != nullptr) {
    read_named_schema(fields, request);
  } else {
    ask_for_any_object(format, request);
  }
  fields.finish();
}

void read_format_extensions(Fields& fields, ApiRequest& request) {
  if (const Json* outputs = fields.take("structured_outputs"))
    read_structured_outputs(*outputs, request);
  for (const char* name : {"json_schema", "guided_json"}) {
    if (const Json* schema = fields.take(name)) read_schema(*schema, request);
  }
  read_text_formats(fields, "guided_", request);
  // llama-server's clients send an empty one for none.
  if (const Json* grammar = fields.take("grammar"); grammar && !as_string(*grammar).empty())
    read_text_format(*grammar, TextKind::grammar, request);
  if (const Json* shows = fields.take("schema_in_prompt"); shows && !as_bool(*shows))
    request.shows_schema = false;
}

}  // namespace ferrule::server
