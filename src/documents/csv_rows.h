#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "documents/line_reader.h"

namespace ferrule::documents {

inline constexpr std::size_t max_columns = 16384;

struct CsvRow {
  /// More than one if a quoted cell has line breaks.
  std::vector<Line> lines{};
  std::vector<std::string> cells{};
  /// Why the row is malformed. It then has one line, and only the cells before the fault.
  std::string error{};
};

/// The next row, which may be blank. A row with a bad quote gives back the lines after its first,
/// so that they are read as rows of their own.
std::optional<CsvRow> read_csv_row(LineReader& lines, char separator);

}  // namespace ferrule::documents
