#include "labels/labelled_table.h"

#include <algorithm>
#include <map>
#include <optional>
#include <string_view>
#include <utility>

#include "base/json_value.h"
#include "base/text.h"
#include "documents/readers.h"
#include "documents/spreadsheet.h"

namespace ferrule::labels {
namespace {

/// Fills the table with every column but those of the text and the id.
std::vector<Record> read_rows(documents::Reader& reader, Table& table) {
  std::vector<Record> records;
  std::map<std::string, std::size_t> places;
  while (std::optional<documents::Document> document = reader.next()) {
    if (!document->error.empty()) throw base::InputError(document->error);
    std::vector<std::string>& cells = table.rows.emplace_back().cells;
    for (const auto& [name, cell] : document->input) {
      // A column without a name comes only with the rows that use it.
      const auto [place, is_new] = places.try_emplace(name, places.size());
      if (is_new) table.columns.push_back(name);
      cells.resize(places.size());
      cells[place->second] = cell.string();
    }
    records.push_back({.id = std::move(document->id),
                       .text = std::move(document->text),
                       .place = std::move(document->place),
                       .row = records.size()});
  }
  for (Table::Row& row : table.rows) row.cells.resize(places.size());
  return records;
}

std::optional<std::size_t> find_column(const Table& table, const std::string& name) {
  return base::find_name(table.columns, name, table.file + ": more than one column is named ");
}

void take_guards_off(std::vector<Record>& records, Table& table) {
  const auto take_off = [](std::string& cell) { cell = std::string(documents::unguarded(cell)); };
  std::ranges::for_each(table.columns, take_off);
  for (Table::Row& row : table.rows) std::ranges::for_each(row.cells, take_off);
  for (Record& record : records) {
    take_off(record.text);
    if (!record.id.is_null()) record.id = documents::unguarded(record.id.string());
  }
}

void read_groups(std::vector<Record>& records, Table& table, const LabelColumns& names) {
  const std::string name = names.group.value_or("group");
  std::optional<std::size_t> column = find_column(table, name);
  if (!column) column = find_column(table, "input." + name);
  if (column) {
    table.used_columns.insert(table.columns[*column]);
    for (Record& record : records) record.group = base::trim(table.rows[record.row].cells[*column]);
  } else if (names.group && !records.empty()) {
    throw base::InputError(table.file + ": the header has no column " + base::json_string(name));
  }
}

/// A column that an option names, such as a supplier to group by, may be a field as well.
void keep_field_columns(const std::vector<Record>& records, Table& table,
                        const LabelColumns& names) {
  for (std::size_t i = table.columns.size(); i-- > 0;) {
    const std::string& name = table.columns[i];
    const bool is_group =
        base::same_name(name, "group") && base::same_name(name, names.group.value_or(name));
    if (!is_group && !(table.is_from_extract && is_bookkeeping(name))) continue;
    const auto place = static_cast<std::ptrdiff_t>(i);
    table.columns.erase(table.columns.begin() + place);
    for (Table::Row& row : table.rows) row.cells.erase(row.cells.begin() + place);
  }
  if (!names.id || base::same_name(*names.id, "id")) return;
  table.columns.push_back(*names.id);
  table.used_columns.insert(*names.id);
  for (const Record& record : records) {
    table.rows[record.row].cells.push_back(record.id.is_null() ? "" : record.id.string());
  }
}

}  // namespace

bool is_bookkeeping(std::string_view column) {
  const std::string name = base::lower_case(column.substr(0, column.find('.')));
  return std::ranges::count(
             std::initializer_list<std::string_view>{"status", "confidence", "span", "marks", "cut",
                                                     "error", "warning", "input", "extra", "stamp"},
             name) > 0;
}

std::vector<Record> read_labelled_table(const std::filesystem::path& file,
                                        const LabelColumns& names, char usual_separator) {
  const auto table = std::make_shared<Table>(Table{.file = file.string()});
  std::vector<Record> records =
      read_rows(*documents::read_table(documents::LineReader(file),
                                       {.text = names.text, .id = names.id}, usual_separator),
                *table);
  table->is_from_extract = find_column(*table, "stamp").has_value();
  if (table->is_from_extract) {
    take_guards_off(records, *table);
    if (const std::optional<std::size_t> status = find_column(*table, "status")) {
      const std::optional<std::size_t> marks = find_column(*table, "marks");
      for (Table::Row& row : table->rows) {
        row.has_failed = base::same_name(row.cells[*status], "error");
        row.has_gap = base::same_name(row.cells[*status], "incomplete") && marks &&
                      row.cells[*marks].find(R"("filled")") != std::string::npos;
      }
    }
  }
  read_groups(records, *table, names);
  keep_field_columns(records, *table, names);
  for (Record& record : records) {
    record.table = table;
    if (record.id.is_null()) record.id = record.row + 1;
  }
  return records;
}

}  // namespace ferrule::labels
