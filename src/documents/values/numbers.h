#pragma once

#include <cstdint>
#include <vector>

#include "documents/values/span.h"
#include "documents/values/tokens.h"
#include "schema/decimal.h"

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

}  // namespace ferrule::values
