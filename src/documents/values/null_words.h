#pragma once

#include <string_view>

namespace ferrule::values {

/// Whether a text only says that there is no value, as `null`, `N/A` and `not stated` do.
bool is_null_word(std::string_view text);
bool starts_null_word(std::string_view text);

}  // namespace ferrule::values
