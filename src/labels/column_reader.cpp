#include "labels/column_reader.h"

#include <algorithm>
#include <utility>

#include "base/text.h"
#include "base/validator.h"
#include "documents/values/text_search.h"
#include "documents/values/tokens.h"
#include "support/utf8.h"

namespace ferrule::labels {
namespace {

using base::Json;
using base::json_string;
using base::JsonValue;
using enum CellType::Kind;

std::string shown(std::string_view cell) {
  constexpr std::size_t longest = 80;
  if (cell.size() <= longest) return json_string(cell);
  std::size_t end = longest;
  while (support::is_continuation(cell[end])) --end;
  return json_string(cell.substr(0, end)) + "...";
}

/// A spreadsheet saves true and false in its user's language.
std::optional<bool> read_boolean(std::string_view word) {
  const auto is_any = [&](values::Choices words) { return std::ranges::count(words, word) > 0; };
  if (is_any(
          {"true", "yes", "y", "1", "wahr", "vrai", "verdadero", "verdadeiro", "vero", "waar"})) {
    return true;
  }
  if (is_any({"false", "no", "n", "0", "falsch", "faux", "falso", "onwaar"})) return false;
  return std::nullopt;
}

/// The cell, if it is the JSON of a number or a container that the type allows.
std::optional<JsonValue> read_json(std::string_view cell, const CellType& type) {
  try {
    const base::JsonTree value = base::tree_of(cell);
    const bool fits = value->is(Json::Kind::number) ? type.allows(integer | fraction)
                      : value->is(Json::Kind::array)
                          ? type.allows(array)
                          : value->is(Json::Kind::object) && type.allows(object);
    return fits ? std::optional(JsonValue::compact(cell)) : std::nullopt;
  } catch (const SchemaError&) {
    return std::nullopt;
  }
}

/// The distinct values of the readings that `is_wanted` takes.
std::vector<JsonValue> values_of(const std::vector<CellReading>& readings, const auto& is_wanted) {
  std::vector<JsonValue> values;
  for (const CellReading& reading : readings) {
    if (is_wanted(reading) && std::ranges::count(values, reading.value) == 0) {
      values.push_back(reading.value);
    }
  }
  return values;
}

[[noreturn]] void fail_as_ambiguous(const std::vector<CellReading>& readings) {
  std::string ways;
  for (const JsonValue& value : values_of(readings, [](const CellReading&) { return true; })) {
    std::string json = value.text();
    // A fourth digit shows that the point does not group thousands.
    if (json.size() > 4 && json[json.size() - 4] == '.' && json.back() != '"') json += '0';
    std::erase(json, '"');
    ways.append(ways.empty() ? "" : " or ").append(json);
  }
  throw base::InvalidValue("which is ambiguous: write " + ways);
}

}  // namespace

ColumnReader::ColumnReader(const Table& table, std::size_t column, CellType type)
    : table_(&table), column_(column), type_(std::move(type)) {
  if (type_.allows(text)) return;
  for (const Table::Row& row : table.rows) {
    unsigned possible = 0;
    try {
      for (const CellReading& reading : readings_of(base::trim(row.cells[column]), "")) {
        possible |= reading.conventions;
      }
    } catch (const base::InvalidValue&) {
      continue;  // `read` reports it, if the row is used.
    }
    if (possible != 0) conventions_ &= possible;
  }
}

bool ColumnReader::is_blank(const Record& record) const {
  return values::folded(table_->rows[record.row].cells[column_]).empty();
}

JsonValue ColumnReader::read(const Record& record) const {
  const std::string& cell = table_->rows[record.row].cells[column_];
  try {
    return read_cell(cell, record.text);
  } catch (const base::InvalidValue& error) {
    throw base::InvalidValue("the column " + json_string(table_->columns[column_]) + " has " +
                             shown(cell) + ", " + error.what());
  }
}

JsonValue ColumnReader::read_cell(const std::string& cell, std::string_view document) const {
  const bool is_string = !type_.allows(boolean | integer | fraction | array | object);
  if (type_.choices.contains(cell) || (is_string && type_.allows(text))) return cell;
  const std::string_view bare = base::trim(cell);
  const std::string word = base::lower_case(bare);
  if (type_.allows(text)) {
    // Where any string would do, only what extract writes for another type has that type.
    if (type_.allows(boolean) && (word == "true" || word == "false")) return word == "true";
    return read_json(bare, type_).value_or(cell);
  }

  if (const auto choices = choices_like(bare); !choices.empty()) return choose(choices);
  if (type_.allows(null) && word == "null") return nullptr;
  if (const auto readings = readings_of(bare, document); !readings.empty()) return choose(readings);
  if (const auto json = type_.allows(boolean) ? read_boolean(word) : std::nullopt) return *json;
  if (const std::optional<JsonValue> json = read_json(bare, type_)) return *json;
  if (!type_.allows(array | object)) return cell;
  throw base::InvalidValue(type_.allows(array) ? R"(which is not a JSON array, such as ["a", "b"])"
                                               : R"(which is not a JSON object, such as {"a": 1})");
}

std::vector<CellReading> ColumnReader::readings_of(std::string_view cell,
                                                   std::string_view document) const {
  std::vector<CellReading> readings;
  if (type_.allows(integer | fraction)) {
    readings = read_as_number(cell, type_, table_->is_from_extract);
  }
  if (readings.empty() && type_.allows(date | date_time)) {
    readings = read_as_date(cell, type_, document);
  }
  return readings;
}

JsonValue ColumnReader::choose(const std::vector<CellReading>& readings) const {
  std::vector<JsonValue> values = values_of(readings, [](const CellReading&) { return true; });
  if (values.size() > 1) {
    values = values_of(readings, [&](const CellReading& reading) {
      return (reading.conventions & conventions_) != 0 && !reading.is_unlikely;
    });
  }
  if (values.size() != 1) fail_as_ambiguous(readings);
  return values[0];
}

std::vector<CellReading> ColumnReader::choices_like(std::string_view cell) const {
  const std::string wanted = values::folded(cell);
  std::vector<CellReading> readings;
  for (const std::string& name : type_.choices) {
    if (values::folded(name) == wanted) readings.push_back({.value = name});
  }
  return readings;
}

}  // namespace ferrule::labels
