// The header is the first row that, under one of the separators, has the text column's name in a
// cell. That finds the separator and skips titles with no statistics, and without reading past the
// header of a slow pipe.

#include <algorithm>
#include <set>
#include <utility>

#include "base/json_value.h"
#include "base/text.h"
#include "documents/csv_rows.h"
#include "documents/readers.h"

namespace ferrule::documents {
namespace {

constexpr std::size_t max_title_lines = 20;
constexpr std::size_t max_quoted_bytes = 200;

std::size_t filled_cells(const CsvRow& row) {
  return row.cells.size() -
         static_cast<std::size_t>(std::ranges::count_if(row.cells, base::is_blank));
}

bool has_column(const CsvRow& row, std::string_view name) {
  return std::ranges::any_of(row.cells,
                             [&](const auto& cell) { return base::same_name(cell, name); });
}

struct Header {
  CsvRow row;
  char separator;
};

[[noreturn]] void fail_without_header(const LineReader& lines, const Line& first,
                                      const std::string& text_column) {
  if (first.number == 0) throw base::InputError(lines.name() + " is empty");
  if (!first.too_long &&
      (!base::is_utf8(first.text) || first.text.find('\0') != std::string::npos)) {
    throw base::InputError(lines.name() + " is not UTF-8: save it as CSV in UTF-8");
  }
  throw base::InputError(
      lines.name() + " has no header with a column " + base::json_string(text_column) +
      ": name the column that holds the documents with --text-column. It begins " +
      base::json_string(first.text.substr(0, max_quoted_bytes)));
}

Header find_header(LineReader& lines, const ColumnNames& names, char usual_separator) {
  const std::string separators = usual_separator + std::string(",;\t|");
  std::vector<std::size_t> widest_title(separators.size());
  Line first;
  for (std::size_t titles = 0; titles <= max_title_lines;) {
    const std::optional<Line> line = lines.next();
    if (!line) break;
    if (base::is_blank(line->text)) continue;
    if (titles++ == 0) first = *line;
    for (std::size_t i = 0; i < separators.size(); ++i) {
      lines.unread({&*line, 1});
      CsvRow row = *read_csv_row(lines, separators[i]);
      // Below a row as wide as itself, the name may be a mere value under the real header.
      const bool stands_out =
          filled_cells(row) > widest_title[i] || has_column(row, names.id.value_or("id"));
      if (row.error.empty() && stands_out && has_column(row, names.text)) {
        return {.row = std::move(row), .separator = separators[i]};
      }
      widest_title[i] = std::max(widest_title[i], filled_cells(row));
      lines.unread(std::span(row.lines).subspan(1));
    }
  }
  fail_without_header(lines, first, names.text);
}

class TableReader : public Reader {
 public:
  TableReader(LineReader lines, const ColumnNames& names, char usual_separator)
      : lines_(std::move(lines)), header_(find_header(lines_, names, usual_separator)) {
    const std::vector<std::string>& cells = header_.row.cells;
    const std::string place = lines_.place(header_.row.lines[0].number);
    if (!std::ranges::all_of(cells, base::is_utf8)) throw base::InputError(place + "not UTF-8");
    const std::string refusal = place + "more than one column is named ";
    text_ = *base::find_name(cells, names.text, refusal);
    id_ = base::find_name(cells, names.id.value_or("id"), refusal);
    if (names.id && !id_) {
      throw base::InputError(place + "the header has no column " + base::json_string(*names.id));
    }

    std::set<std::string> seen;
    for (std::size_t i = 0; i < cells.size(); ++i) {
      std::string name(base::trim(cells[i]));
      if (!name.empty()) named_width_ = i + 1;
      while (name.empty() || !seen.insert(name).second) {
        name.append(name.empty() ? "" : " ").append("column ").append(std::to_string(i + 1));
      }
      input_names_.push_back(std::move(name));
    }
  }

  std::optional<Document> next() override {
    while (const std::optional<CsvRow> row = read_csv_row(lines_, header_.separator)) {
      // The end of a table that was copied from Markdown. Its start passes for a title.
      if (base::trim(row->lines[0].text) == "```") continue;
      if (!row->error.empty() || filled_cells(*row) > 0) return to_document(*row);
    }
    return std::nullopt;
  }

 private:
  /// A row of another width has a separator or a line break outside quotes, so its text is cut.
  [[nodiscard]] std::string shape_error(const CsvRow& row) const {
    const std::size_t width = row.cells.size();
    if (!row.error.empty() || (width >= named_width_ && width <= input_names_.size())) {
      return row.error;
    }
    const std::string last = std::to_string(row.lines.back().number);
    return "the row" + (row.lines.size() > 1 ? ", which runs to line " + last + "," : "") +
           " has " + std::to_string(width) + (width == 1 ? " cell" : " cells") +
           " but the header has " + std::to_string(input_names_.size()) +
           " (a cell with a separator or a line break needs quotes)";
  }

  [[nodiscard]] Document to_document(const CsvRow& row) const {
    Document document{.error = shape_error(row), .place = lines_.place(row.lines[0].number)};
    const bool well_formed = document.error.empty();
    // In a malformed row, the cells after the first may have moved.
    if (id_ && (well_formed || *id_ == 0) && !row.cells.empty() &&
        !base::is_blank(row.cells[*id_])) {
      document.id = base::trim(row.cells[*id_]);
    }
    if (well_formed) {
      for (std::size_t i = 0; i < row.cells.size(); ++i) {
        const bool unused = base::is_blank(header_.row.cells[i]) && base::is_blank(row.cells[i]);
        if (i == text_ || i == id_ || unused) continue;
        document.input.push_back({input_names_[i], row.cells[i]});
      }
      if (!std::ranges::all_of(row.cells, base::is_utf8)) {
        document.error = "not UTF-8";
      } else if (base::is_blank(row.cells[text_])) {
        document.error = "the text is empty";
      } else {
        document.text = row.cells[text_];
        return document;
      }
    }
    document.error.insert(0, document.place);
    return document;
  }

  LineReader lines_;
  Header header_;
  std::size_t text_ = 0;
  std::optional<std::size_t> id_;
  /// Each column's key under `input`: never empty, and never repeated.
  std::vector<std::string> input_names_;
  /// Rows may leave out the unnamed columns at the end.
  std::size_t named_width_ = 0;
};

}  // namespace

std::unique_ptr<Reader> read_table(LineReader lines, const ColumnNames& names,
                                   char usual_separator) {
  return std::make_unique<TableReader>(std::move(lines), names, usual_separator);
}

}  // namespace ferrule::documents
