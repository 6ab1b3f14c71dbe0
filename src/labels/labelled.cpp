#include "records/labelled.h"

#include <optional>
#include <utility>

#include "ferrule/shorthand.h"
#include "records/inputs.h"
#include "records/json_text.h"
#include "records/json_value.h"
#include "records/labelled_table.h"
#include "records/text.h"

namespace ferrule::records {
namespace {

/// The JSON text under this key.
std::optional<std::string> find_member(const Document& document, std::string_view key) {
  std::vector<std::string> names;
  names.reserve(document.input.size());
  for (const Column& column : document.input) names.push_back(column.name);
  const std::vector<std::size_t> places = find_name(names, key);
  if (places.size() > 1) {
    throw InputError(document.place + "more than one key could be " + json_string(key));
  }
  return places.empty() ? std::nullopt : std::optional(document.input[places[0]].json);
}

/// Empty if the key is missing or null.
std::string text_of_member(const Document& document, std::string_view key) {
  const std::string json = find_member(document, key).value_or("null");
  return json == "null" ? "" : plain_text_of(*JsonValue(json));
}

/// A row of `extract` keeps its document's columns under `input`.
std::string group_of(const Document& document, const std::string& name) {
  const std::optional<std::string> input = find_member(document, "input");
  if (find_member(document, name) || !input) return text_of_member(document, name);
  const JsonValue columns(*input);
  for (const Json* column : columns->children) {
    if (same_name(column->key, name) && !column->is(Json::Kind::null))
      return plain_text_of(*column);
  }
  return "";
}

Record to_record(const Document& document, const LabelColumns& names) {
  if (!document.error.empty()) throw InputError(document.error);
  const std::optional<std::string> data = find_member(document, "data");
  if (!data) throw InputError(document.place + "no key \"data\", which holds the right answer");
  try {
    const std::string schema = text_of_member(document, "schema");
    return {.id = document.id,
            .data = *data,
            .schema = schema.empty() ? "" : on_one_line(read_schema_text(schema).json),
            .text = document.text,
            .group = group_of(document, names.group.value_or("group")),
            .plaintext = text_of_member(document, "plaintext"),
            .place = document.place,
            .is_a_guess =
                find_member(document, "confirmed") == "false" || find_member(document, "stamp")};
  } catch (const SchemaError& error) {
    throw InputError(document.place + error.what());
  }
}

}  // namespace

std::vector<Record> read_records(const std::filesystem::path& file, const LabelColumns& names) {
  if (const std::optional<char> separator = separator_of(format_of(file))) {
    return read_labelled_table(file, names, *separator);
  }
  std::vector<Record> records;
  const std::unique_ptr<Reader> reader =
      read_jsonl(LineReader(file), {.text = names.text, .id = names.id});
  bool has_groups = false;
  while (std::optional<Document> document = reader->next()) {
    if (document->id.empty()) document->id = std::to_string(records.size() + 1);
    records.push_back(to_record(*document, names));
    has_groups |= !records.back().group.empty();
  }
  if (names.group && !has_groups && !records.empty()) {
    throw InputError(file.string() + ": no record has the key " + json_string(*names.group));
  }
  return records;
}

std::string to_jsonl(std::span<const Record> records) {
  std::string lines;
  for (const Record& record : records) {
    std::vector<Column> members{
        {"id", record.id}, {"text", json_string(record.text)}, {"data", record.data}};
    if (!record.schema.empty()) members.push_back({"schema", record.schema});
    if (!record.group.empty()) members.push_back({"group", json_string(record.group)});
    if (!record.plaintext.empty()) members.push_back({"plaintext", json_string(record.plaintext)});
    lines.append(json_object(members)) += '\n';
  }
  return lines;
}

}  // namespace ferrule::records
