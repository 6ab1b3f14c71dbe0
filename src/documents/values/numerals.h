#pragma once

// A numeral is digits with their separators and their exponent, and with no sign.

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>

#include "documents/values/tokens.h"

namespace ferrule::values {

enum class DecimalMark : std::uint8_t { point, comma };
inline constexpr std::array decimal_marks{DecimalMark::point, DecimalMark::comma};

/// Whether digits start here, or a point as in `.5`.
bool starts_numeral(const Tokens& tokens, std::size_t at);

/// The end of the digits that points, commas and apostrophes join.
std::size_t end_of_numeral(const Tokens& tokens, std::size_t first);

/// The end of a numeral such as `1 234,5`, if one starts here.
std::optional<std::size_t> end_of_spaced_numeral(const Tokens& tokens, std::size_t first);

/// As a JSON number that keeps the fraction's digits. Empty unless the other separators are all
/// alike, and group the digits in threes or as India does.
std::optional<std::string> read_numeral(const Tokens& tokens, std::size_t first, std::size_t end,
                                        DecimalMark mark);

/// Such as `e-5`, right after a numeral.
std::optional<Reading<int>> read_exponent(const Tokens& tokens, std::size_t at);

}  // namespace ferrule::values
