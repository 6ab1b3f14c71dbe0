#pragma once

// The ways to read a cell that holds a number or a date, as spreadsheets save them.

#include <string_view>
#include <vector>

#include "base/json_value.h"
#include "labels/cell_type.h"

namespace ferrule::labels {

inline constexpr unsigned any_convention = ~0U;

struct CellReading {
  base::JsonValue value;
  /// A bit for each way of writing, such as a decimal comma or the day first, that gives it.
  unsigned conventions = any_convention;
  /// It is never chosen over another, though its column may be reason enough to ask.
  bool is_unlikely = false;
};

/// Both throw InvalidValue, with a reason to follow the cell, if a spreadsheet has lost a part of
/// the value. `expects_json` is for a table that had JSON's numbers before anyone edited it.
std::vector<CellReading> read_as_number(std::string_view cell, const CellType& type,
                                        bool expects_json);

/// `document` may say which century a year of two digits is in.
std::vector<CellReading> read_as_date(std::string_view cell, const CellType& type,
                                      std::string_view document);

}  // namespace ferrule::labels
