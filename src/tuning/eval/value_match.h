#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "base/json_value.h"

namespace ferrule::eval {

struct AnsweredValue {
  bool is_right = false;
  std::optional<double> confidence{};
};

/// What value F1 counts. A value is a scalar that is neither null nor an empty string, so an answer
/// gains nothing by stating nothing.
struct ValueMatch {
  std::size_t expected = 0;
  std::size_t right = 0;
  std::vector<AnsweredValue> answered{};
};

/// An answer's value is right if a label's that is still unmatched has the same path, without its
/// places in arrays, and is equal: numbers by value, and strings by their letters and digits in any
/// case. `accept` is null, or lists other right spellings by path, as in `{"lines.price": ["5"]}`.
/// `answered` is null for an invalid answer. There is a confidence for each of its leaves, or none.
ValueMatch match_values(const base::Json& expected, const base::Json* answered,
                        const base::JsonValue& accept, std::span<const double> confidences = {});

}  // namespace ferrule::eval
