#include "extract/review/row_set.h"

#include <algorithm>
#include <set>
#include <utility>

#include "base/digest.h"
#include "documents/inputs.h"
#include "ferrule/errors.h"
#include "labels/labelled.h"
#include "model/names.h"

namespace ferrule::review {
namespace {

using base::InputError;
using base::Json;
using base::JsonValue;
using documents::Document;
using Kind = Json::Kind;

bool has(const Document& line, std::string_view key) {
  return std::ranges::count(line.input, key, &base::Member::name) > 0;
}

/// Null if the row lacks the key.
JsonValue member(const Document& line, std::string_view key) {
  const auto found = std::ranges::find(line.input, key, &base::Member::name);
  return found == line.input.end() ? nullptr : found->value;
}

JsonValue spaced(const Json& value) { return JsonValue::raw(base::spaced_json(value)); }

[[noreturn]] void fail(const Document& line, const std::string& reason) {
  throw InputError(line.place + reason);
}

base::JsonTree object_under(const Document& line, std::string_view key) {
  const JsonValue given = member(line, key);
  base::JsonTree value = (given.is_null() ? JsonValue::object() : given).tree();
  if (!value->is(Kind::object)) fail(line, base::json_string(key) + " is not an object");
  return value;
}

void check_fields(const Document& line) {
  const base::JsonTree fields = object_under(line, "fields");
  for (const Json* field : fields->children) {
    const Json* confidence = field->find("confidence");
    if (confidence == nullptr || !confidence->is(Kind::number)) {
      fail(line, "the field " + base::json_string(field->key) + " has no confidence");
    }
  }
}

Row to_row(const Document& line, std::string_view group_column) {
  // A row without text has an error from the reader too, but keeps its other keys.
  if (line.input.empty() && !line.error.empty()) throw InputError(line.error);
  if (line.id.is_null() || !has(line, "status") || !has(line, "data")) {
    fail(line, R"(this is not a row from ferrule extract, which has "id", "status" and "data")");
  }
  Row row{.id = line.id,
          .data = spaced(*member(line, "data").tree()),
          .stamp = member(line, "stamp"),
          .warning = member(line, "warning"),
          .text = line.text};
  object_under(line, "input");  // Refuses any other kind of value.
  if (const JsonValue group = labels::input_column(line, group_column); group != "")
    row.group = spaced(*group.tree());
  if (!row.warning.is(Kind::string)) row.warning = nullptr;
  if (member(line, "status") == "error") {
    row.error = member(line, "error");
    if (!row.error.is(Kind::string))
      fail(line, R"(the status is "error", but no "error" says why)");
    return row;
  }
  if (!has(line, "fields")) {
    fail(line, R"(the row has no "fields", as in earlier releases: run ferrule extract again)");
  }
  if (row.text.empty()) {
    fail(line, R"(the row has no "text": run ferrule extract again, without --no-text)");
  }
  check_fields(line);
  row.fields = member(line, "fields");
  row.cut = spaced(*object_under(line, "cut"));
  return row;
}

void read_choice(const Document& line, const Json* name, const auto& names, auto& target) {
  if (name == nullptr) return;
  const auto choice = model::choice_in(names, name->text);
  if (!choice) fail(line, std::string(name->key) + " cannot be " + base::spaced_json(*name));
  target = *choice;
}

base::Schema schema_of(const Document& line) {
  base::SchemaSettings read;
  const base::JsonTree settings = object_under(line, "schema_settings");
  read_choice(line, settings->find("key_order"), model::key_orders, read.key_order);
  read_choice(line, settings->find("dialect"), model::dialects, read.dialect);
  if (const Json* documents = settings->find("documents")) {
    for (const Json* document : documents->children) {
      read.referenced.push_back({std::string(document->key), base::spaced_json(*document)});
    }
  }
  base::Schema schema(member(line, "schema").text(), read);
  static_cast<void>(schema.report());
  return schema;
}

class RowSetReader {
 public:
  RowSetReader(std::string group_column, std::ostream& notes)
      : group_column_(std::move(group_column)), notes_(notes) {}

  void read(const std::string& file) {
    if (documents::separator_of(documents::format_of(file))) {
      throw InputError(file +
                       " is a table, which lacks what a review needs: run ferrule extract again, "
                       "with -o rows.jsonl");
    }
    const auto reader = documents::read_jsonl(documents::LineReader(file), {});
    while (const std::optional<Document> line = reader->next()) {
      if (line->error.ends_with(documents::over_size_limit)) {
        notes_ << "Left out " << line->error << '\n';
        continue;
      }
      try {
        add_row(to_row(*line, group_column_));
        if (has(*line, "schema")) add_schema(*line);
      } catch (const SchemaError& error) {
        fail(*line, error.what());
      }
    }
  }

  RowSet finish() && { return std::move(set_); }

 private:
  /// Stamps will not do to tell rows apart: a row has another where it is first and holds the
  /// schema.
  void add_row(Row row) {
    base::Digest digest;
    digest.add(row.text).add(JsonValue::array({row.id, row.data, row.error, row.group}).text());
    if (seen_.insert(digest.finish()).second) set_.rows.push_back(std::move(row));
  }

  void add_schema(const Document& line) {
    if (!set_.schema) {
      set_.schema = schema_of(line);
      first_with_schema_ = line;
    }
    for (const char* key : {"schema", "schema_settings"}) {
      if (member(line, key) == member(first_with_schema_, key)) continue;
      const std::string& place = first_with_schema_.place;
      fail(line, "this row's " + std::string(key) + " is not that of " +
                     place.substr(0, place.rfind(':')) + ": review each job by itself");
    }
  }

  std::string group_column_;
  std::ostream& notes_;
  RowSet set_;
  std::set<std::string> seen_;
  Document first_with_schema_;
};

}  // namespace

RowSet read_row_set(std::span<const std::string> files,
                    const std::optional<std::string>& group_column, std::ostream& notes) {
  RowSetReader reader(group_column.value_or("group"), notes);
  for (const std::string& file : files) reader.read(file);
  RowSet set = std::move(reader).finish();

  if (set.rows.empty()) throw InputError("there are no rows to review");
  if (std::ranges::all_of(set.rows, [](const Row& row) { return row.text.empty(); })) {
    throw InputError("there is nothing to review: every row is an error without text. The first: " +
                     set.rows.front().error.text());
  }
  if (group_column && std::ranges::all_of(set.rows, &JsonValue::is_null, &Row::group)) {
    throw InputError("no row has a value in the input column " + base::json_string(*group_column) +
                     " (--group-column)");
  }
  return set;
}

}  // namespace ferrule::review
