#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "schema/decimal.h"
#include "values/numerals.h"
#include "values/span.h"
#include "values/tokens.h"

namespace ferrule::values {

/// From the best to the worst.
enum class NumberForm : std::uint8_t {
  digits,
  words,
  /// It may be a piece of something else, as in `A320`, `1.2.3` or `1 234`.
  fragment,
};

struct NumberMention {
  schema::Decimal value;
  Span span;
  NumberForm form;
};

/// Every reading of every number. Those of one value and form are in order.
std::vector<NumberMention> find_numbers(const Tokens& tokens);

/// The JSON of a text that is wholly one number, such as `-1,234.50`, `(5.00)` or `34,50 €`.
std::optional<std::string> read_number(std::string_view text, DecimalMark mark);

}  // namespace ferrule::values
