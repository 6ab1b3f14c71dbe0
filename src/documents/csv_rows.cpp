#include "documents/csv_rows.h"

#include <csv.h>

#include <new>
#include <string_view>

#include "documents/document.h"

namespace ferrule::documents {
namespace {

/// libcsv, for one row.
class RowParser {
 public:
  RowParser(char separator, std::vector<std::string>& cells) : cells_(cells) {
    csv_init(&parser_, strict);
    csv_set_delim(&parser_, static_cast<unsigned char>(separator));
    csv_set_blk_size(&parser_, 4096);
  }
  RowParser(const RowParser&) = delete;
  RowParser& operator=(const RowParser&) = delete;
  ~RowParser() { csv_free(&parser_); }

  /// Returns false if a quoted cell goes on after its closing quote, or at too many cells.
  bool feed(std::string_view bytes) {
    while (!bytes.empty() && cells_.size() <= max_columns) {
      const std::string_view piece = bytes.substr(0, max_columns);
      const std::size_t taken = parse(piece);
      bytes.remove_prefix(taken);
      if (taken == piece.size()) continue;
      if (csv_error(&parser_) != CSV_EPARSE) throw std::bad_alloc();
      if (parser_.quoted != 0) return false;
      // A quote inside a bare cell, as in `a 5" nail`, can only mean itself.
      csv_set_opts(&parser_, CSV_REPALL_NL);
      bytes.remove_prefix(parse(bytes.substr(0, 1)));
      csv_set_opts(&parser_, strict);
    }
    return cells_.size() <= max_columns;
  }

  [[nodiscard]] bool has_ended() const { return ended_; }

 private:
  static constexpr unsigned char strict = CSV_STRICT | CSV_REPALL_NL;

  std::size_t parse(std::string_view bytes) {
    const auto on_cell = [](void* cell, std::size_t size, void* self) {
      static_cast<RowParser*>(self)->cells_.emplace_back(static_cast<const char*>(cell), size);
    };
    const auto on_row = [](int, void* self) { static_cast<RowParser*>(self)->ended_ = true; };
    return csv_parse(&parser_, bytes.data(), bytes.size(), on_cell, on_row, this);
  }

  csv_parser parser_{};
  std::vector<std::string>& cells_;
  bool ended_ = false;
};

}  // namespace

std::optional<CsvRow> read_csv_row(LineReader& lines, char separator) {
  CsvRow row;
  RowParser parser(separator, row.cells);
  std::size_t bytes = 0;
  while (std::optional<Line> next = lines.next()) {
    const Line& line = row.lines.emplace_back(*std::move(next));
    // Each line counts for what it takes to keep, or blank ones could fill the memory.
    bytes += line.text.size() + (row.lines.size() > 1 ? sizeof(Line) : 0);
    if (!parser.feed(line.text) || bytes > max_document_bytes || !parser.feed("\n")) break;
    if (parser.has_ended()) return row;
  }
  if (row.lines.empty()) return std::nullopt;

  if (row.lines[0].too_long) {
    row.error = std::string("the row is too long: ") + over_size_limit;
  } else if (row.cells.size() > max_columns) {
    row.error = "the row has more than " + std::to_string(max_columns) + " cells";
  } else if (bytes > max_document_bytes) {
    row.error = std::string("a quote is not closed, or the row is ") + over_size_limit;
  } else {
    row.error = "a quote is not closed at the end of its cell (inside quotes, write \" as \"\")";
  }
  lines.unread(std::span(row.lines).subspan(1));
  row.lines.resize(1);
  return row;
}

}  // namespace ferrule::documents
