#pragma once

// The one reader of numbers as people write them. Only it knows the decimal marks and the ways to
// group digits. A numeral is digits with their separators and their exponent, and with no sign.

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "documents/values/tokens.h"

namespace ferrule::values {

/// A written number as JSON, under each decimal mark. The fraction's digits are all kept. `1,234`
/// has both readings, `1,234.5` one, and `1.2.3` none.
struct NumberReadings {
  std::optional<std::string> with_point{};
  std::optional<std::string> with_comma{};

  [[nodiscard]] bool is_number() const { return with_point || with_comma; }
  /// The different ones that a person may mean, with the point's first.
  [[nodiscard]] std::vector<std::string> likely() const;
};

/// Whether digits start here, or a point as in `.5`.
bool starts_numeral(const Tokens& tokens, std::size_t at);

/// The end of the digits that points, commas and apostrophes join.
std::size_t end_of_numeral(const Tokens& tokens, std::size_t first);

/// As `end_of_numeral`, but spaces may group the digits too, as in `1 234,5`.
std::size_t end_of_spaced_numeral(const Tokens& tokens, std::size_t first);

/// A mark gives no reading unless the other separators are all alike, and group the digits in
/// threes or as India does.
NumberReadings read_numeral(const Tokens& tokens, std::size_t first, std::size_t end);

/// For a text that is wholly one number, such as `-1,234.50`, `(5.00)` or `34,50 €`.
NumberReadings read_number(std::string_view text);

/// Such as `e-5`, right after a numeral.
std::optional<Reading<int>> read_exponent(const Tokens& tokens, std::size_t at);

}  // namespace ferrule::values
