#pragma once

#include <cstddef>
#include <string>
#include <string_view>
#include <vector>

#include "labels/cell_readings.h"
#include "labels/cell_type.h"
#include "labels/labelled_table.h"

namespace ferrule::labels {

/// Turns one column's cells into JSON. All its rows together say what `1.234` or `01/02/2024`
/// means, whichever of them are used.
class ColumnReader {
 public:
  /// The table outlives it.
  ColumnReader(const Table& table, std::size_t column, CellType type);

  [[nodiscard]] bool is_blank(const Record& record) const;

  /// A cell that fits no kind of value becomes a string, for the schema to refuse. Throws
  /// InvalidValue if it is ambiguous or malformed.
  [[nodiscard]] base::JsonValue read(const Record& record) const;

 private:
  [[nodiscard]] base::JsonValue read_cell(const std::string& cell, std::string_view document) const;
  [[nodiscard]] std::vector<CellReading> readings_of(std::string_view cell,
                                                     std::string_view document) const;
  [[nodiscard]] base::JsonValue choose(const std::vector<CellReading>& readings) const;
  [[nodiscard]] std::vector<CellReading> choices_like(std::string_view cell) const;

  const Table* table_;
  std::size_t column_;
  CellType type_;
  /// Those under which every cell can be read. There are none if the column mixes them.
  unsigned conventions_ = any_convention;
};

}  // namespace ferrule::labels
