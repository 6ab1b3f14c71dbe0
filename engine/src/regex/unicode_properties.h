#pragma once

#include <optional>
#include <string_view>

#include "regex/char_set.h"

namespace ferrule::regex {

/// The characters that `\p{name}` matches, if ECMA-262 knows the name.
std::optional<CharSet> unicode_property(std::string_view name);

/// `set` with the other cases of its letters. ASCII letters pair only with each other.
CharSet in_any_case(const CharSet& set);

}  // namespace ferrule::regex
