#pragma once

#include <cstddef>
#include <span>

#include "base/json_value.h"

namespace ferrule::eval {

/// An estimate with its 95% interval.
struct Interval {
  double value = 0;
  double low = 0;
  double high = 0;

  /// From a stored number, and what `bounds` gave.
  static Interval of(const base::JsonValue& value, const base::JsonValue& bounds) {
    return {value.number(), bounds.items().at(0).number(), bounds.items().at(1).number()};
  }
  [[nodiscard]] base::JsonValue bounds() const { return base::JsonValue::array({low, high}); }
};

/// One record's part in a ratio of sums.
struct Fraction {
  double numerator = 0;
  double denominator = 1;
};

/// A percentile bootstrap over the records, always with the same seed. Nothing over nothing is 0.
Interval bootstrap(std::span<const Fraction> records);

/// Wilson's interval for a share, which stays sound near none and near all.
Interval share_of(std::size_t count, std::size_t total);

/// The mean of differences within pairs, for a test against zero. The interval also draws on two
/// made-up pairs at plus and minus `scale`, the most that a pair can differ, as Bonett and Price's
/// does: a few pairs that happen to agree then decide nothing.
Interval paired_difference(std::span<const double> differences, double scale);

}  // namespace ferrule::eval
