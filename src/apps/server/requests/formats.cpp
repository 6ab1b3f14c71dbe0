#include "apps/server/requests/formats.h"

#include <algorithm>
#include <utility>

#include "ferrule/shorthand.h"
#include "schema/keywords.h"

namespace ferrule::server {
namespace {

using Kind = Json::Kind;

void set_schema(GivenSchema schema, ApiRequest& order) {
  if (order.schema)
    throw bad_param(schema.param, "cannot be given together with " + order.schema->param);
  order.schema = std::move(schema);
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
void read_schema(const Json& schema, ApiRequest& order) {
  try {
    const bool is_text = schema.is(Kind::string);
    std::string json = is_text ? read_schema_text(schema.text).json : base::spaced_json(schema);
    refuse_if_hollow(is_text ? *base::tree_of(json) : schema);
    set_schema({std::move(json), param_of(schema)}, order);
  } catch (const SchemaError& error) {
    throw bad_param(param_of(schema), error.what(), "invalid_json_schema");
  }
}

void ask_for_any_object(const Json& field, ApiRequest& order) {
  set_schema({.json = R"({"type": "object"})", .param = param_of(field)}, order);
  order.shows_schema = false;
}

void read_named_schema(Fields& fields, ApiRequest& order) {
  read_schema(fields.require("schema"), order);
  if (const Json* description = fields.take("description"))
    order.schema->description = as_string(*description);
  // A schema is always enforced.
  fields.ignore({"name", "strict"});
  fields.finish();
}

/// Their names have `prefix` before them.
void read_text_formats(Fields& fields, const std::string& prefix, ApiRequest& order) {
  using Format = model::TextFormat;
  const auto set = [&](const Json& field, Format format) {
    set_schema({.json = "", .param = param_of(field), .text_format = std::move(format)}, order);
  };
  if (const Json* pattern = fields.take(prefix + "regex"))
    set(*pattern, {Format::Kind::regex, {as_string(*pattern)}});
  if (const Json* grammar = fields.take(prefix + "grammar"))
    set(*grammar, {Format::Kind::grammar, {as_string(*grammar)}});
  if (const Json* choices = fields.take(prefix + "choice")) {
    Format format{Format::Kind::choice, {}};
    for (const Json* choice : as_array(*choices)) format.texts.push_back(as_string(*choice));
    set(*choices, std::move(format));
  }
}

void read_structured_outputs(const Json& outputs, ApiRequest& order) {
  Fields fields(outputs);
  if (const Json* schema = fields.take("json")) read_schema(*schema, order);
  if (const Json* any = fields.take("json_object"); any && as_bool(*any))
    ask_for_any_object(*any, order);
  read_text_formats(fields, "", order);
  fields.ignore({"disable_fallback"});
  fields.allow_only(
      {{"disable_any_whitespace", "false"}, {"disable_additional_properties", "false"}});
  fields.finish();
}

}  // namespace

void read_format(const Json& format, ApiRequest& order) {
  Fields fields(format);
  const Json& type = fields.require("type");
  if (as_one_of(type, {"text", "json_object", "json_schema"}) == "text") {
    order.wants_text = true;
  } else if (const Json* wrapped =
                 type.text == "json_schema" ? fields.take("json_schema") : nullptr) {
    Fields inner(*wrapped);
    read_named_schema(inner, order);
  } else if (type.text == "json_schema" || fields.take("schema") != nullptr) {
    read_named_schema(fields, order);
  } else {
    ask_for_any_object(format, order);
  }
  fields.finish();
}

void read_format_extensions(Fields& fields, ApiRequest& order) {
  if (const Json* outputs = fields.take("structured_outputs"))
    read_structured_outputs(*outputs, order);
  for (const char* name : {"json_schema", "guided_json"}) {
    if (const Json* schema = fields.take(name)) read_schema(*schema, order);
  }
  read_text_formats(fields, "guided_", order);
  // llama-server's clients send an empty one for none.
  if (const Json* grammar = fields.take("grammar"); grammar && !as_string(*grammar).empty()) {
    set_schema({.json = "",
                .param = "grammar",
                .text_format = {{model::TextFormat::Kind::grammar, {as_string(*grammar)}}}},
               order);
  }
  if (const Json* shows = fields.take("schema_in_prompt"); shows && !as_bool(*shows))
    order.shows_schema = false;
}

}  // namespace ferrule::server
