#pragma once

// Where a value ends, in a text that a model wrote without a mask.

#include <string_view>

#include "documents/values/text_numbers.h"

namespace ferrule::model {

struct OwnSpelling {
  std::string_view text;
  /// Whether more of the model's text could make it longer.
  bool is_open = false;
};

/// The sign or currency, digits and separators at the start of `ahead`, as in `£1'250.40`. The text
/// is empty if there is no digit.
OwnSpelling own_numeral(std::string_view ahead);

/// The same for an item of an array. There a comma separates items, unless `source` has that very
/// number: `12,500,7` starts with `12,500` if it does, and otherwise with `12`.
OwnSpelling own_item(std::string_view ahead, const values::TextNumbers& source);

/// The word at the start of `ahead`, with any space before it.
std::string_view own_unit(std::string_view ahead);

/// All before the first line break or quote that is not escaped.
OwnSpelling own_string(std::string_view ahead);

}  // namespace ferrule::model
