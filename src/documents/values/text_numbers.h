#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "documents/values/numbers.h"
#include "documents/values/numerals.h"

namespace ferrule::values {

/// The numbers of one text, for making sense of a number that a model took from it.
class TextNumbers {
 public:
  explicit TextNumbers(std::string_view text);

  [[nodiscard]] bool has(const schema::Decimal& value) const;
  /// Whether these digits and separators are one whole number of the text, or the start of one.
  [[nodiscard]] bool spells(std::string_view numeral) const;
  [[nodiscard]] bool spells_start(std::string_view numeral) const;
  /// Whether the digits of `text` start those of one of its numbers, whatever the separators.
  [[nodiscard]] bool has_digits_of(std::string_view text) const;

  /// The JSON of one number with any currency or unit, such as `£9.50`, `2 450,00 €`, `12k` or
  /// `twelve`. If the text has the same `1,234`, its other numbers say what that comma is.
  /// Otherwise a comma before three digits groups them.
  [[nodiscard]] std::optional<std::string> read(std::string_view spelling) const;

  /// The text's number that `json` is with a separator dropped or misread: 418.20 for 41820 if the
  /// text says `418,20`. Nothing if the text has the value of `json` too, or several such numbers.
  [[nodiscard]] std::optional<std::string> correct(std::string_view json) const;

 private:
  /// It has one reading at least.
  struct Numeral : NumberReadings {
    /// With plain digits and spaces.
    std::string spelling;
    Span span;
  };

  [[nodiscard]] std::optional<std::string> read_digits(std::string_view spelling) const;
  [[nodiscard]] std::string settle(const NumberReadings& number) const;
  [[nodiscard]] bool is_misread_as(const Numeral& numeral, std::string_view json) const;

  std::vector<NumberMention> mentions_;
  std::vector<Numeral> numerals_;
  /// Among the numbers with a single reading, how many more have a decimal comma than a point.
  int lead_of_commas_ = 0;
};

}  // namespace ferrule::values
