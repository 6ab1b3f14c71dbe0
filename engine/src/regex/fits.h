#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "regex/language.h"

namespace ferrule::regex {

/// The lengths of the shortest and the longest piece, from one place in a text, that a language
/// accepts. The empty piece does not count, so both are zero if there is none.
struct Fit {
  std::uint32_t shortest = 0;
  std::uint32_t longest = 0;
};

/// One for each character of `text`.
std::vector<Fit> find_fits(const Language& language, std::u32string_view text);

}  // namespace ferrule::regex
