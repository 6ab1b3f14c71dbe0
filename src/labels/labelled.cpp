#include "labels/labelled.h"

#include <optional>

#include "documents/inputs.h"
#include "ferrule/shorthand.h"
#include "labels/labelled_table.h"

namespace ferrule::labels {
namespace {

using base::JsonValue;

/// Empty for a value that is missing or null.
std::string text_of(const JsonValue* value) {
  return value == nullptr || value->is_null() ? "" : base::plain_text_of(*value->tree());
}

const JsonValue* find_key(const documents::Document& line, std::string_view key) {
  return base::find_member(line.input, key, line.place + "more than one key could be ");
}

Record to_record(const documents::Document& line, const std::string& group_key) {
  if (!line.error.empty()) throw base::InputError(line.error);
  const JsonValue* data = find_key(line, "data");
  if (data == nullptr)
    throw base::InputError(line.place + "no key \"data\", which holds the right answer");
  try {
    const std::string schema = text_of(find_key(line, "schema"));
    const JsonValue* own_group = find_key(line, group_key);
    const JsonValue group = own_group != nullptr ? *own_group : input_column(line, group_key);
    const JsonValue* confirmed = find_key(line, "confirmed");
    const JsonValue* accept = find_key(line, "accept");
    return {.id = line.id,
            .data = *data,
            .schema = schema.empty() ? "" : base::on_one_line(read_schema_text(schema).json),
            .text = line.text,
            .group = text_of(&group),
            .plaintext = text_of(find_key(line, "plaintext")),
            .accept = accept != nullptr && accept->is(base::Json::Kind::object) ? *accept : nullptr,
            .place = line.place,
            .is_a_guess = (confirmed != nullptr && confirmed->text() == "false") ||
                          find_key(line, "stamp") != nullptr};
  } catch (const SchemaError& error) {
    throw base::InputError(line.place + error.what());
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
    if (document->id.is_null()) document->id = records.size() + 1;
    records.push_back(to_record(*document, names.group.value_or("group")));
    has_groups |= !records.back().group.empty();
  }
  if (names.group && !has_groups && !records.empty()) {
    throw base::InputError(file.string() + ": no record has the key " +
                           base::json_string(*names.group));
  }
  return records;
}

JsonValue input_column(const documents::Document& row, std::string_view name) {
  const JsonValue* input = find_key(row, "input");
  if (input == nullptr) return nullptr;
  const std::vector<base::Member> columns = input->members();
  const JsonValue* column =
      base::find_member(columns, name, row.place + "more than one input column could be ");
  return column != nullptr ? *column : nullptr;
}

JsonValue to_json(const Record& record) {
  JsonValue json{{"id", record.id}, {"text", record.text}, {"data", record.data}};
  if (!record.schema.empty()) json.add("schema", JsonValue::raw(record.schema));
  if (!record.group.empty()) json.add("group", record.group);
  if (!record.plaintext.empty()) json.add("plaintext", record.plaintext);
  if (!record.accept.is_null()) json.add("accept", record.accept);
  return json;
}

std::string to_jsonl(std::span<const Record> records) {
  std::string lines;
  for (const Record& record : records) lines.append(to_json(record).text()) += '\n';
  return lines;
}

}  // namespace ferrule::labels
