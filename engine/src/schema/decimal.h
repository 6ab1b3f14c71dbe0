#pragma once

#include <compare>
#include <string>
#include <string_view>

namespace ferrule::schema {

/// An exact number, `digits` times ten to the `exponent`. Equal numbers have equal fields.
class Decimal {
 public:
  Decimal() = default;
  Decimal(bool negative, std::string digits, int exponent);

  /// `text` is a JSON number.
  static Decimal parse(std::string_view text);

  [[nodiscard]] bool is_zero() const { return digits_.empty(); }
  [[nodiscard]] bool is_negative() const { return negative_; }
  [[nodiscard]] bool is_integer() const { return exponent_ >= 0; }

  /// With no zero at either end.
  [[nodiscard]] const std::string& digits() const { return digits_; }
  [[nodiscard]] int exponent() const { return exponent_; }
  /// The least n with an absolute value below ten to the n, or 0 for zero.
  [[nodiscard]] int magnitude() const { return static_cast<int>(digits_.size()) + exponent_; }

  [[nodiscard]] Decimal with_sign(bool negative) const { return {negative, digits_, exponent_}; }
  [[nodiscard]] Decimal shifted(int places) const {
    return {negative_, digits_, exponent_ + places};
  }
  /// Without the digits that are worth less than ten to the `place`.
  [[nodiscard]] Decimal truncated(int place) const;

  /// A JSON number with no exponent and no needless zero.
  [[nodiscard]] std::string to_string() const;

  bool operator==(const Decimal&) const = default;
  std::strong_ordering operator<=>(const Decimal& other) const;

 private:
  bool negative_ = false;
  std::string digits_;
  int exponent_ = 0;
};

}  // namespace ferrule::schema
