#pragma once

#include <cstdint>

#include "schema/decimal.h"

namespace ferrule::schema {

/// A positive number whose multiples are of interest. Its digits fit a machine word, so that a
/// number of any length divides by it one digit at a time.
class Divisor {
 public:
  /// Throws Refusal if `value` has more than 18 significant digits.
  explicit Divisor(const Decimal& value);
  static Divisor power_of_ten(int exponent);

  /// The least common multiple. Throws Refusal as the constructor does.
  [[nodiscard]] Divisor lcm(const Divisor& other) const;

  [[nodiscard]] bool divides(const Decimal& value) const;
  /// The least multiple that is at least `value`, or above it. `value` is not negative.
  [[nodiscard]] Decimal at_least(const Decimal& value) const;
  [[nodiscard]] Decimal above(const Decimal& value) const;

  [[nodiscard]] Decimal value() const;
  /// The place of its last digit.
  [[nodiscard]] int exponent() const { return exponent_; }
  /// An n such that any span of ten to the n holds a multiple.
  [[nodiscard]] int spacing() const { return digits_ == 1 ? exponent_ : value().magnitude(); }

  bool operator==(const Divisor&) const = default;

 private:
  Divisor(std::uint64_t digits, int exponent) : digits_(digits), exponent_(exponent) {}

  /// The remainder of the whole number of last places in `value`.
  [[nodiscard]] std::uint64_t remainder(const Decimal& value) const;

  std::uint64_t digits_;
  int exponent_;
};

}  // namespace ferrule::schema
