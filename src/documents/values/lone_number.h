#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "documents/values/numerals.h"

namespace ferrule::values {

/// The JSON of a text that is wholly one number, such as `-1,234.50`, `(5.00)` or `34,50 €`.
std::optional<std::string> read_number(std::string_view text, DecimalMark mark);

}  // namespace ferrule::values
