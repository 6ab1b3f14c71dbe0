#include "labels/labelled.h"

#include <optional>
#include <utility>

#include "base/json_tree.h"
#include "base/json_value.h"
#include "base/text.h"
#include "documents/inputs.h"
#include "ferrule/shorthand.h"
#include "labels/labelled_table.h"

namespace ferrule::labels {
namespace {

/// The JSON text under this key.
std::optional<std::string> find_member(const documents::Document& document, std::string_view key) {
  std::vector<std::string> names;
  names.reserve(document.input.size());
  for (const base::Column& column : document.input) names.push_back(column.name);
  const std::vector<std::size_t> places = base::find_name(names, key);
  if (places.size() > 1) {
    throw base::InputError(document.place + "more than one key could be " + base::json_string(key));
  }
  return places.empty() ? std::nullopt : std::optional(document.input[places[0]].json);
}

/// Empty if the key is missing or null.
std::string text_of_member(const documents::Document& document, std::string_view key) {
  const std::string json = find_member(document, key).value_or("null");
  return json == "null" ? "" : base::plain_text_of(*base::JsonValue(json));
}

/// A row of `extract` keeps its document's columns under `input`.
std::string group_of(const documents::Document& document, const std::string& name) {
  const std::optional<std::string> input = find_member(document, "input");
  if (find_member(document, name) || !input) return text_of_member(document, name);
  const base::JsonValue columns(*input);
  for (const base::Json* column : columns->children) {
    if (base::same_name(column->key, name) && !column->is(base::Json::Kind::null))
      return base::plain_text_of(*column);
  }
  return "";
}

Record to_record(const documents::Document& document, const LabelColumns& names) {
  if (!document.error.empty()) throw base::InputError(document.error);
  const std::optional<std::string> data = find_member(document, "data");
  if (!data)
    throw base::InputError(document.place + "no key \"data\", which holds the right answer");
  try {
    const std::string schema = text_of_member(document, "schema");
    return {.id = document.id,
            .data = *data,
            .schema = schema.empty() ? "" : base::on_one_line(read_schema_text(schema).json),
            .text = document.text,
            .group = group_of(document, names.group.value_or("group")),
            .plaintext = text_of_member(document, "plaintext"),
            .place = document.place,
            .is_a_guess =
                find_member(document, "confirmed") == "false" || find_member(document, "stamp")};
  } catch (const SchemaError& error) {
    throw base::InputError(document.place + error.what());
  }
}

}  // namespace

std::vector<Record> read_records(const std::filesystem::path& file, const LabelColumns& names) {
  if (const std::optional<char> separator = documents::separator_of(documents::format_of(file))) {
    return read_labelled_table(file, names, *separator);
  }
  std::vector<Record> records;
  const std::unique_ptr<documents::Reader> reader =
      documents::read_jsonl(documents::LineReader(file), {.text = names.text, .id = names.id});
  bool has_groups = false;
  while (std::optional<documents::Document> document = reader->next()) {
    if (document->id.empty()) document->id = std::to_string(records.size() + 1);
    records.push_back(to_record(*document, names));
    has_groups |= !records.back().group.empty();
  }
  if (names.group && !has_groups && !records.empty()) {
    throw base::InputError(file.string() + ": no record has the key " +
                           base::json_string(*names.group));
  }
  return records;
}

std::string to_jsonl(std::span<const Record> records) {
  std::string lines;
  for (const Record& record : records) {
    std::vector<base::Column> members{
        {"id", record.id}, {"text", base::json_string(record.text)}, {"data", record.data}};
    if (!record.schema.empty()) members.push_back({"schema", record.schema});
    if (!record.group.empty()) members.push_back({"group", base::json_string(record.group)});
    if (!record.plaintext.empty())
      members.push_back({"plaintext", base::json_string(record.plaintext)});
    lines.append(base::json_object(members)) += '\n';
  }
  return lines;
}

}  // namespace ferrule::labels
