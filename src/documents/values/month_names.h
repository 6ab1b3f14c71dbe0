#pragma once

#include <optional>

#include "documents/values/tokens.h"

namespace ferrule::values {

/// From 1 to 12, for a month's name in a European language, or three or more of its first letters.
std::optional<int> month_named(const Token& word);

}  // namespace ferrule::values
