#pragma once

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "schema/number_set.h"
#include "schema/rules/text_trie.h"
#include "schema/rules/whole_range.h"
#include "support/work.h"

namespace ferrule::schema {

/// The beginning of a JSON number, in its parts.
struct NumberText {
  explicit NumberText(std::string_view text);

  [[nodiscard]] bool is_complete() const;

  std::string_view all;
  bool is_negative = false;
  std::string_view whole;
  std::optional<std::string_view> fraction;
  /// With its sign, if it has one.
  std::optional<std::string_view> exponent;
};

/// Says exactly which beginnings of a number can end inside a NumberSet.
///
/// The digits so far confine the number to a cell, or before the point to one cell for each count
/// of digits to come. A beginning is viable if the least member of the set from a cell's start is
/// still in that cell. In every method, `used` holds numbers that are ruled out as well.
class NumberRule {
 public:
  /// The most digits on each side of the point, unless the schema's own numbers need more.
  static constexpr int digit_cap = 40;
  static constexpr std::size_t exponent_digit_cap = 3;

  explicit NumberRule(NumberSet set);

  /// Empty if no valid number begins with `text`. Otherwise a count of further digits, perhaps
  /// zero, that may be anything.
  [[nodiscard]] std::optional<int> free_digits(const NumberText& text, const TextTrie* used) const;
  /// `text` must be viable.
  [[nodiscard]] bool accepts(const NumberText& text, const TextTrie* used) const;
  /// What to append for a short valid number.
  [[nodiscard]] std::optional<std::string> ending(const NumberText& text,
                                                  const TextTrie* used) const;
  [[nodiscard]] bool has_value_outside(const TextTrie* used) const;
  [[nodiscard]] bool is_at_digit_cap(const NumberText& text) const;

  /// The length of the shortest number; `unbounded` if there is none.
  [[nodiscard]] std::uint64_t cost() const {
    return shortest_ ? shortest_->size() : support::unbounded;
  }
  /// Every number of the rule, unless there are `limit` or more.
  [[nodiscard]] std::optional<std::vector<std::string>> few_texts(std::uint64_t limit) const;

 private:
  /// The absolute values of the numbers with one sign.
  struct Side {
    bool is_negative = false;
    bool is_used = true;
    NumberBound lower{};
    std::optional<NumberBound> upper{};
    std::vector<Decimal> only{};
    /// Set if these are all of its whole numbers.
    std::optional<WholeRange> wholes{};
  };

  [[nodiscard]] Side make_side(bool is_negative) const;
  [[nodiscard]] std::optional<WholeRange> wholes_of(const Side& side) const;
  /// Null unless the side's range can answer for the digits before the point.
  [[nodiscard]] const WholeRange* quick_range(const NumberText& text, const TextTrie* used) const;
  [[nodiscard]] const Side& side_of(const NumberText& text) const {
    return sides_[text.is_negative ? 1 : 0];
  }
  [[nodiscard]] bool allows(const Decimal& value, const TextTrie* used) const;
  [[nodiscard]] std::optional<Decimal> least_from(const Side& side, const Decimal& from,
                                                  const Divisor& step, const TextTrie* used) const;
  [[nodiscard]] std::optional<Decimal> least_beginning(const NumberText& text, const Divisor& step,
                                                       const TextTrie* used) const;
  [[nodiscard]] std::optional<std::string> exponent_ending(const NumberText& text,
                                                           const TextTrie* used) const;
  [[nodiscard]] int digits_inside_bounds(const NumberText& text) const;

  NumberSet set_;
  int whole_cap_ = digit_cap;
  int fraction_cap_ = digit_cap;
  Divisor step_;
  std::array<Side, 2> sides_;
  /// Between its bounds, every multiple of the step is valid.
  bool is_regular_ = false;
  /// Every integer is valid.
  bool is_free_ = false;
  std::optional<std::string> shortest_;
};

}  // namespace ferrule::schema
