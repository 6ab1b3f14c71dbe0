#include "apps/server/openapi.h"

#include "base/json_value.h"
#include "base/text.h"
#include "schema/bundle.h"

namespace ferrule::server {
namespace {

using base::JsonValue;
using base::Member;
using base::replace_all;

constexpr const char* schemas_path = "#/components/schemas/";

constexpr const char* document_schema =
    R"({"type": "object", "required": ["text"], "additionalProperties": false,
  "properties": {
    "text": {"type": "string", "pattern": "[^ \\t\\n\\u000b\\f\\r]", "description": "The document"},
    "id": {"type": ["string", "number", "null"], "description": "It comes back in the row"},
    "cache_salt": {"type": ["string", "null"], "minLength": 1,
                   "description": "Only requests with the same one share caches"}}})";

constexpr const char* evidence_schema =
    R"({"type": "object", "required": ["confidence", "pressure", "span"],
  "properties": {
    "confidence": {"type": "number", "minimum": 0, "maximum": 1},
    "pressure": {"type": "number", "minimum": 0, "maximum": 1},
    "span": {"type": ["array", "null"], "items": {"type": "integer"}, "minItems": 2, "maxItems": 2,
             "description": "The start and end in the text, in code points"},
    "marks": {"type": "array", "items": {"enum": MARKS}}}})";

constexpr const char* row_schema =
    R"({"type": "object", "required": ["id", "status", "data", "fields"],
  "properties": {
    "id": {"type": ["string", "number", "null"]},
    "status": {"enum": ["ok", "incomplete"]},
    "data": DATA,
    "cut": {"type": "object", "additionalProperties": {"enum": ["budget", "bound"]},
            "description": "The values that were cut short, by JSON pointer"},
    "fields": {"type": "object", "additionalProperties": {"$ref": "#/components/schemas/Evidence"},
               "description": "The evidence for each value, by JSON pointer"}}})";

constexpr const char* error_schema =
    R"({"type": "object", "required": ["error"], "properties": {"error": {
  "type": "object", "required": ["message", "type", "param", "code"],
  "properties": {"message": {"type": "string"}, "type": {"type": "string"},
                 "param": {"type": ["string", "null"]}, "code": {"type": "string"}}}}})";

constexpr const char* health_schema =
    R"({"type": "object", "required": ["status"], "properties": {"status": {"const": "ok"}}})";

constexpr const char* models_schema =
    R"({"type": "object", "required": ["object", "data"], "properties": {
  "object": {"const": "list"},
  "data": {"type": "array", "items": {"type": "object", "required": ["id", "max_model_len"],
           "properties": {"id": {"type": "string"}, "max_model_len": {"type": "integer"}}}}}})";

JsonValue reference(const std::string& name) { return {{"$ref", schemas_path + name}}; }

JsonValue json_content(const std::string& name) {
  return {{"application/json", {{"schema", reference(name)}}}};
}

Member response(const char* status, const char* description, const std::string& schema = "Error") {
  return {status, {{"description", description}, {"content", json_content(schema)}}};
}

JsonValue path_item(const char* method, const std::string& id, std::vector<Member> responses,
                    std::vector<Member> members = {}) {
  responses.push_back(response("403", "A foreign Host or Origin header"));
  members.insert(members.begin(), Member{"operationId", id});
  members.push_back({"responses", responses});
  return {{method, members}};
}

Member bad_key() { return response("401", "The API key is missing or wrong"); }
Member shutting_down() { return response("503", "The server is shutting down"); }

JsonValue task_item(const ServedTask& task) {
  return path_item(
      "post", "extract_" + task.name,
      {response("200", "A row whose data fits the task's schema", task.name + ".Row"),
       response("400",
                "A malformed request, or a document that is too long or lacks a verbatim field"),
       bad_key(), response("413", "The body is too large"), response("429", "The queue is full"),
       response("500", "The model failed"), shutting_down()},
      {{"requestBody", {{"required", true}, {"content", json_content("Document")}}}});
}

JsonValue schemas_of(std::span<const ServedTask> tasks) {
  const auto marks = JsonValue::array(extract::mark_names, &model::Named<extract::Mark>::name);
  JsonValue schemas{
      {"Document", JsonValue::compact(document_schema)},
      {"Evidence", JsonValue::compact(replace_all(evidence_schema, "MARKS", marks.text()))},
      {"Error", JsonValue::compact(error_schema)},
      {"Health", JsonValue::compact(health_schema)},
      {"Models", JsonValue::compact(models_schema)}};
  for (const ServedTask& task : tasks) {
    const std::string data = task.name + ".Data";
    schemas.add(task.name + ".Row",
                JsonValue::compact(replace_all(row_schema, "DATA", reference(data).text())));
    const base::Schema& own = task.checked.extractor->schema();
    for (const auto& [name, json] : schema::bundle(own.json(), own.settings().compile_options(),
                                                   {.root_name = data, .prefix = schemas_path})) {
      schemas.add(name, JsonValue::compact(json));
    }
  }
  return schemas;
}

}  // namespace

std::string openapi_document(std::span<const ServedTask> tasks, bool has_key) {
  JsonValue paths = JsonValue::object();
  for (const ServedTask& task : tasks) paths.add("/tasks/" + task.name, task_item(task));
  paths.add("/v1/models",
            path_item("get", "list_models",
                      {response("200", "The model and its adapters", "Models"), bad_key()}));
  paths.add("/health",
            path_item("get", "check_health",
                      {response("200", "The server takes requests", "Health"), shutting_down()},
                      {{"security", JsonValue::array()}}));

  JsonValue components{{"schemas", schemas_of(tasks)}};
  if (has_key)
    components.add("securitySchemes", {{"key", {{"type", "http"}, {"scheme", "bearer"}}}});
  const JsonValue document{{"openapi", "3.1.0"},
                           {"info", {{"title", "Ferrule"}, {"version", FERRULE_VERSION}}},
                           {"security", JsonValue::raw(has_key ? R"([{"key":[]}])" : "[]")},
                           {"paths", paths},
                           {"components", components}};
  return document.text();
}

}  // namespace ferrule::server
