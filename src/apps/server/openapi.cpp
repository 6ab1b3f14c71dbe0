#include "apps/server/openapi.h"

#include "base/json_value.h"
#include "base/text.h"
#include "schema/bundle.h"

namespace ferrule::server {
namespace {

using base::Column;
using base::json_object;
using base::json_string;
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

std::string reference(const std::string& name) {
  return json_object({{"$ref", json_string(schemas_path + name)}});
}

std::string json_content(const std::string& name) {
  return json_object({{"application/json", json_object({{"schema", reference(name)}})}});
}

Column response(const char* status, const char* description, const std::string& schema = "Error") {
  return {status, json_object({{"description", json_string(description)},
                               {"content", json_content(schema)}})};
}

std::string path_item(const char* method, const std::string& id, std::vector<Column> responses,
                      std::vector<Column> members = {}) {
  responses.push_back(response("403", "A foreign Host or Origin header"));
  members.insert(members.begin(), {"operationId", json_string(id)});
  members.push_back({"responses", json_object(responses)});
  return json_object({{method, json_object(members)}});
}

Column bad_key() { return response("401", "The API key is missing or wrong"); }
Column shutting_down() { return response("503", "The server is shutting down"); }

std::string task_item(const ServedTask& task) {
  return path_item(
      "post", "extract_" + task.name,
      {response("200", "A row whose data fits the task's schema", task.name + ".Row"),
       response("400",
                "A malformed request, or a document that is too long or lacks a verbatim field"),
       bad_key(), response("413", "The body is too large"), response("429", "The queue is full"),
       response("500", "The model failed"), shutting_down()},
      {{"requestBody",
        json_object({{"required", "true"}, {"content", json_content("Document")}})}});
}

std::vector<Column> schemas_of(std::span<const ServedTask> tasks) {
  std::vector<std::string> marks;
  marks.reserve(extract::mark_names.size());
  for (const auto& named : extract::mark_names) marks.push_back(json_string(named.name));
  std::vector<Column> schemas{
      {"Document", document_schema},
      {"Evidence", replace_all(evidence_schema, "MARKS", base::json_array(marks))},
      {"Error", error_schema},
      {"Health", health_schema},
      {"Models", models_schema}};
  for (const ServedTask& task : tasks) {
    schemas.push_back(
        {task.name + ".Row", replace_all(row_schema, "DATA", reference(task.name + ".Data"))});
    for (auto& [name, json] : schema::bundle(
             task.extractor->schema().json(), task.extractor->schema().settings().compile_options(),
             {.root_name = task.name + ".Data", .prefix = schemas_path})) {
      schemas.push_back({std::move(name), std::move(json)});
    }
  }
  return schemas;
}

}  // namespace

std::string openapi_document(std::span<const ServedTask> tasks, bool has_key) {
  std::vector<Column> paths;
  for (const ServedTask& task : tasks) paths.push_back({"/tasks/" + task.name, task_item(task)});
  paths.push_back({"/v1/models", path_item("get", "list_models",
                                           {response("200", "The model and its adapters", "Models"),
                                            bad_key()})});
  paths.push_back({"/health", path_item("get", "check_health",
                                        {response("200", "The server takes requests", "Health"),
                                         shutting_down()},
                                        {{"security", "[]"}})});

  std::vector<Column> components{{"schemas", json_object(schemas_of(tasks))}};
  if (has_key)
    components.push_back({"securitySchemes", R"({"key": {"type": "http", "scheme": "bearer"}})"});
  return base::on_one_line(json_object(
      {{"openapi", R"("3.1.0")"},
       {"info",
        json_object({{"title", R"("Ferrule")"}, {"version", json_string(FERRULE_VERSION)}})},
       {"security", has_key ? R"([{"key": []}])" : "[]"},
       {"paths", json_object(paths)},
       {"components", json_object(components)}}));
}

}  // namespace ferrule::server
