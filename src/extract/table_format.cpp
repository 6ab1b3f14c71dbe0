#include <algorithm>
#include <array>

#include "base/schema_shape.h"
#include "base/text.h"
#include "documents/spreadsheet.h"
#include "extract/row_format.h"
#include "labels/labelled_table.h"

namespace ferrule::extract {
namespace {

using base::Expectation;
using base::Json;
using base::JsonValue;
using documents::text_cell;

/// Excel's limit. It spills a longer cell into the rows below.
constexpr std::size_t max_cell_units = 32767;
/// Past this many, objects stay whole in their cells.
constexpr std::size_t max_field_columns = 1000;

constexpr auto label_columns = std::to_array<std::string_view>({"id", "data", "text", "group"});

struct FieldColumn {
  std::string name;
  std::string pointer;
};

bool is_at_or_below(std::string_view pointer, std::string_view outer) {
  return pointer.starts_with(outer) &&
         (pointer.size() == outer.size() || pointer[outer.size()] == '/');
}

void add_columns(const base::SchemaShape& shape, std::vector<Expectation>& path,
                 const FieldColumn& column, std::vector<FieldColumn>& columns) {
  const Expectation value = path.back();
  const auto is_repeated = [&](const Expectation& outer) { return value.repeats(outer); };
  if (value.shape != base::Shape::object || value.keys.empty() ||
      columns.size() > max_field_columns ||
      std::any_of(path.begin(), path.end() - 1, is_repeated)) {
    columns.push_back(column);
    return;
  }
  for (const std::string_view key : value.keys) {
    FieldColumn member{(column.pointer.empty() ? "" : column.name + ".").append(key),
                       column.pointer};
    schema::append_to_pointer(member.pointer, key);
    path.push_back(shape.member(value, key));
    add_columns(shape, path, member, columns);
    path.pop_back();
  }
}

std::string heading_of(const FieldColumn& column) {
  const std::string first =
      base::lower_case(base::trim(column.name.substr(0, column.name.find('.'))));
  const bool is_taken = first.empty() || labels::is_bookkeeping(first) ||
                        std::ranges::count(label_columns, first) > 0;
  return is_taken && !column.pointer.empty() ? "data." + column.name : column.name;
}

std::size_t utf16_length(std::string_view text) {
  std::size_t units = 0;
  for (const unsigned char byte : text) units += byte >= 0xF0 ? 2 : (byte & 0xC0) != 0x80 ? 1 : 0;
  return units;
}

std::string cell_of(const Json& value) {
  if (value.is(Json::Kind::null)) return "";
  // A negative number is no formula.
  if (value.is(Json::Kind::number)) return std::string(value.text);
  return text_cell(base::plain_text_of(value));
}

/// A container from the input may repeat a key, so it is not parsed.
std::string passed_through(const JsonValue& value) {
  const bool is_container = value.is(Json::Kind::object) || value.is(Json::Kind::array);
  return is_container ? text_cell(value.text()) : cell_of(*value.tree());
}

/// Blank if it has no members.
std::string object_cell(const JsonValue& object) {
  return object == JsonValue::object() ? "" : text_cell(object.text());
}

/// With null for each leaf that was filled in.
JsonValue without_filled(const Extracted& value) {
  const base::JsonTree data = value.data.tree();
  std::map<const Json*, JsonValue> nulls;
  auto field = value.fields.begin();
  for (const Json* leaf : base::leaves_of(*data)) {
    if (field++->is_made_up()) nulls[leaf] = nullptr;
  }
  return JsonValue(*data, nulls);
}

JsonValue marks_of(const std::vector<Field>& fields) {
  JsonValue marked = JsonValue::object();
  for (const Field& field : fields) {
    if (!field.marks.empty()) marked.add(field.pointer, marks_as_json(field));
  }
  return marked;
}

class TableFormat : public RowFormat {
 public:
  TableFormat(const FormatOptions& options, char separator)
      : separator_(separator), with_text_(options.with_text), input_names_(options.input_names) {
    const base::SchemaShape& shape = options.schema.shape();
    std::vector<Expectation> path{shape.root()};
    add_columns(shape, path, {"data", ""}, columns_);
  }

  [[nodiscard]] std::string header() const override {
    std::vector<std::string> names{"id", "status"};
    for (const FieldColumn& column : columns_) names.push_back(heading_of(column));
    for (const char* prefix : {"confidence.", "span."}) {
      for (const FieldColumn& column : columns_) names.push_back(prefix + column.name);
    }
    names.insert(names.end(), {"marks", "cut", "error", "warning"});
    for (const std::string& name : input_names_) names.push_back("input." + name);
    names.emplace_back("extra");
    if (with_text_) names.emplace_back("text");
    for (std::string& name : names) name = text_cell(name);
    return joined(names) + "stamp";
  }

  [[nodiscard]] Unstamped lay_out(const ResultRow& row, bool /*is_first*/) const override {
    const auto& [document, value] = row;
    std::vector<std::string> cells{passed_through(document.id), name_in(statuses, row.status())};
    JsonValue extra = JsonValue::object();
    cells.resize(cells.size() + columns_.size());
    if (!value.fields.empty()) {
      place(*without_filled(value).tree(), std::span(cells).last(columns_.size()), extra);
    }
    add_evidence(value.fields, cells);
    cells.push_back(object_cell(marks_of(value.fields)));
    cells.push_back(object_cell(cuts_as_json(value.cuts)));
    cells.push_back(text_cell(document.error));
    cells.push_back(text_cell(document.warning));
    add_input(document.input, cells, extra);
    cells.push_back(object_cell(extra));
    if (with_text_) {
      cells.push_back(utf16_length(document.text) < max_cell_units ? text_cell(document.text) : "");
    }
    return {.before = joined(cells)};
  }

 private:
  /// With a separator after each.
  [[nodiscard]] std::string joined(const std::vector<std::string>& cells) const {
    std::string line;
    for (const std::string& cell : cells) line.append(cell) += separator_;
    return line;
  }

  void place(const Json& value, std::span<std::string> cells, JsonValue& extra) const {
    const std::string pointer = base::pointer_of(value);
    const auto column = std::ranges::find_if(
        columns_, [&](const FieldColumn& c) { return is_at_or_below(c.pointer, pointer); });
    if (column != columns_.end() && column->pointer == pointer) {
      cells[column - columns_.begin()] = cell_of(value);
    } else if (column != columns_.end() &&
               (value.is(Json::Kind::object) || value.is(Json::Kind::null))) {
      for (const Json* member : value.children) place(*member, cells, extra);
    } else {
      extra.add(pointer, JsonValue::raw(base::spaced_json(value)));
    }
  }

  /// A cell with several values has the least of their confidences, and no span.
  void add_evidence(const std::vector<Field>& fields, std::vector<std::string>& cells) const {
    std::vector<std::string> spans;
    for (const FieldColumn& column : columns_) {
      std::optional<double> least;
      std::string& span = spans.emplace_back();
      for (const Field& field : fields) {
        if (is_at_or_below(field.pointer, column.pointer) ||
            is_at_or_below(column.pointer, field.pointer)) {
          least = std::min(field.confidence, least.value_or(1));
        }
        if (field.pointer == column.pointer && field.span)
          span = text_cell(span_as_json(field).text());
      }
      cells.push_back(least ? probability_as_json(*least).text() : "");
    }
    cells.insert(cells.end(), spans.begin(), spans.end());
  }

  void add_input(const std::vector<base::Member>& input, std::vector<std::string>& cells,
                 JsonValue& extra) const {
    const std::size_t first = cells.size();
    cells.resize(first + input_names_.size());
    for (const auto& [name, json] : input) {
      const auto known = std::ranges::find(input_names_, name);
      if (known == input_names_.end()) {
        extra.add("input." + name, json);
      } else {
        cells[first + (known - input_names_.begin())] = passed_through(json);
      }
    }
  }

  char separator_;
  bool with_text_;
  std::vector<std::string> input_names_;
  std::vector<FieldColumn> columns_;
};

}  // namespace

std::unique_ptr<RowFormat> table_format(const FormatOptions& options, char separator) {
  return std::make_unique<TableFormat>(options, separator);
}

}  // namespace ferrule::extract
