// Decides whether the beginning of a number can still become a valid number, without trying digits.
//
// The digits written so far confine the absolute value to half-open intervals, called *cells*.
// After the point there is one cell: "1.2" can only become a number in [1.2, 1.3). Before the point
// there is a cell for each count of digits to come: "1" can become a number in [1, 2), [10, 20),
// [100, 200) and so on. A cell holds a valid number just if the least valid number at or above its
// start lies inside it. `least_from` finds that number by rounding up to a multiple of the *step*,
// and stepping past any excluded values. The step is `multipleOf`, or else the last decimal place
// that may be written. Each sign is a separate Side, so the search only ever goes upwards.
//
// Take the multiples of 25 from 120 to 400. For the text "1", the least valid number from 1 is 125,
// which is outside [1, 2). It has three digits, so the search skips to [100, 200), which holds it,
// and "1" is allowed. For "13", the least valid number from 130 is 150, which is outside
// [130, 140), and there is none from 1300. So "3" is refused after "1".
//
// An exponent can follow only digits that were allowed without it. It has at most three digits, so
// `exponent_ending` tries each exponent that the bounds leave possible.
//
// The invariant is that a text is allowed just when `ending` can finish it. All arithmetic is on
// exact decimals, so 0.3 is a multiple of 0.1. Decimals are slow, so common rules have shortcuts
// that must give the same verdicts: `is_free_` for rules that take every integer, and WholeRange
// for bounds that fit a machine word. `free_digits` also reports how many further digits cannot go
// wrong, which lets a mask take whole subtrees of digit tokens at once.

#include "schema/rules/number_rule.h"

#include <algorithm>

namespace ferrule::schema {
namespace {

constexpr int largest_exponent = 308;

int length(std::string_view text) { return static_cast<int>(text.size()); }

/// The absolute value of the digits before any exponent.
Decimal mantissa(const NumberText& text) {
  const std::string_view fraction = text.fraction.value_or("");
  return {false, std::string(text.whole).append(fraction), -length(fraction)};
}

/// A reader that parses into a double must not get zero or infinity for it.
bool fits_a_double(const Decimal& value) {
  static const Decimal least = Decimal::parse("2.2250738585072014e-308");
  static const Decimal greatest = Decimal::parse("1.7976931348623157e308");
  const Decimal size = value.with_sign(false);
  return value.is_zero() || (least <= size && size <= greatest);
}

std::string_view without_sign(std::string_view exponent) {
  return exponent.substr(exponent.starts_with('-') || exponent.starts_with('+') ? 1 : 0);
}

}  // namespace

NumberText::NumberText(std::string_view text) : all(text), is_negative(text.starts_with('-')) {
  const auto take_digits = [&] {
    std::size_t count = 0;
    while (count < text.size() && text[count] >= '0' && text[count] <= '9') ++count;
    const std::string_view digits = text.substr(0, count);
    text.remove_prefix(count);
    return digits;
  };
  text.remove_prefix(is_negative ? 1 : 0);
  whole = take_digits();
  if (text.starts_with('.')) {
    text.remove_prefix(1);
    fraction = take_digits();
  }
  if (!text.empty()) exponent = text.substr(1);
}

bool NumberText::is_complete() const {
  return !all.empty() && all.back() >= '0' && all.back() <= '9';
}

NumberRule::NumberRule(NumberSet set) : set_(std::move(set)), step_(Divisor::power_of_ten(0)) {
  const Divisor one = step_;
  if (set_.plain == Demand::no) set_.not_multiple_of.push_back(one);
  if (set_.plain == Demand::yes) set_.multiple_of = set_.multiple_of.value_or(one).lcm(one);

  const auto make_room = [&](const Decimal& value) {
    whole_cap_ = std::max(whole_cap_, value.magnitude() + 2);
    fraction_cap_ = std::max(fraction_cap_, 2 - value.exponent());
  };
  if (set_.lower) make_room(set_.lower->value);
  if (set_.upper) make_room(set_.upper->value);
  if (set_.multiple_of) make_room(set_.multiple_of->value());
  if (set_.only) std::ranges::for_each(*set_.only, make_room);
  std::ranges::for_each(set_.except, make_room);
  for (const Divisor& divisor : set_.not_multiple_of) make_room(divisor.value());

  step_ = set_.multiple_of.value_or(Divisor::power_of_ten(-fraction_cap_));
  is_regular_ = !set_.only && set_.except.empty() && set_.not_multiple_of.empty();
  is_free_ = is_regular_ && !set_.lower && !set_.upper && step_.spacing() <= 0 &&
             step_.divides(one.value());
  sides_ = {make_side(false), make_side(true)};
  // A minus sign is offered only for the sake of a number below zero.
  sides_[1].is_used = sides_[1].is_used && least_from(sides_[1], step_.value(), step_, nullptr);

  if (is_regular_ && step_.divides(one.value())) {
    for (Side& side : sides_) side.wholes = wholes_of(side);
  }

  shortest_ = ending(NumberText(""), nullptr);
}

std::optional<WholeRange> NumberRule::wholes_of(const Side& side) const {
  const auto is_small = [](const Decimal& value) {
    return value.magnitude() < WholeRange::most_digits;
  };
  if (!side.is_used || !is_small(side.lower.value) || (side.upper && !is_small(side.upper->value)))
    return std::nullopt;
  const auto floor = [](const Decimal& value) {
    return WholeRange::value_of(value.truncated(0).to_string());
  };
  const bool is_lower_in = side.lower.value.is_integer() && !side.lower.exclusive;
  WholeRange range{floor(side.lower.value) + (is_lower_in ? 0 : 1), support::unbounded};
  if (!side.upper) return range;
  const std::uint64_t end =
      floor(side.upper->value) + (side.upper->value.is_integer() && side.upper->exclusive ? 0 : 1);
  if (end <= range.least) return std::nullopt;
  range.greatest = end - 1;
  return range;
}

const WholeRange* NumberRule::quick_range(const NumberText& text, const TextTrie* used) const {
  const std::optional<WholeRange>& range = side_of(text).wholes;
  const bool is_short = !text.whole.empty() && length(text.whole) < WholeRange::most_digits;
  return range && is_short && !used && !text.fraction ? &*range : nullptr;
}

NumberRule::Side NumberRule::make_side(bool is_negative) const {
  const auto seen_from_side = [&](std::optional<NumberBound> bound) {
    if (bound && is_negative) bound->value = bound->value.with_sign(!bound->value.is_negative());
    return bound;
  };
  Side side{.is_negative = is_negative,
            .upper = seen_from_side(is_negative ? set_.lower : set_.upper)};
  const std::optional<NumberBound> lower = seen_from_side(is_negative ? set_.upper : set_.lower);
  if (lower && !lower->value.is_negative()) side.lower = *lower;
  side.is_used = !side.upper || !side.upper->value.is_negative();
  if (!set_.only) return side;

  for (const Decimal& value : *set_.only) {
    if (value.is_zero() || value.is_negative() == is_negative)
      side.only.push_back(value.with_sign(false));
  }
  std::ranges::sort(side.only);
  side.is_used = !side.only.empty();
  if (side.is_used) {
    side.lower = {side.only.front()};
    side.upper = NumberBound{side.only.back()};
  }
  return side;
}

bool NumberRule::allows(const Decimal& value, const TextTrie* used) const {
  return set_.contains(value) && !(used && contains(used, value.to_string()));
}

std::optional<Decimal> NumberRule::least_from(const Side& side, const Decimal& from,
                                              const Divisor& step, const TextTrie* used) const {
  if (!side.is_used) return std::nullopt;
  if (set_.only) {
    for (auto value = std::ranges::lower_bound(side.only, from); value != side.only.end();
         ++value) {
      if (step.divides(*value) && allows(value->with_sign(side.is_negative), used)) return *value;
    }
    return std::nullopt;
  }
  for (const Divisor& divisor : set_.not_multiple_of) {
    // Every multiple of the step would be ruled out, and the loop below would try them all.
    if (divisor.divides(step.value())) return std::nullopt;
  }
  Decimal value = step.at_least(std::max(from, side.lower.value));
  while (value.magnitude() <= whole_cap_ && (!side.upper || value <= side.upper->value)) {
    if (allows(value.with_sign(side.is_negative), used)) return value;
    value = step.above(value);
  }
  return std::nullopt;
}

std::optional<Decimal> NumberRule::least_beginning(const NumberText& text, const Divisor& step,
                                                   const TextTrie* used) const {
  const Side& side = side_of(text);
  const Decimal start = mantissa(text);
  if (text.whole.empty()) return least_from(side, start, step, used);

  const bool is_one_cell = text.fraction || start.is_zero();
  int place = -length(text.fraction.value_or(""));
  while (true) {
    const Decimal cell = is_one_cell ? start : start.shifted(place);
    std::optional<Decimal> least = least_from(side, cell, step, used);
    if (!least || least->truncated(place) == cell) return least;
    if (is_one_cell) return std::nullopt;
    // No cell below `least` holds a valid number, so skip to the first that could.
    place = std::max(place + 1, least->magnitude() - length(text.whole));
  }
}

int NumberRule::digits_inside_bounds(const NumberText& text) const {
  const Side& side = side_of(text);
  Decimal cell = mantissa(text);
  const auto is_below_upper = [&](const Decimal& start, int place) {
    return !side.upper || side.upper->value.truncated(place) > start;
  };
  int place = -length(text.fraction.value_or(""));
  int finest = step_.spacing();
  if (text.fraction) {
    if (!is_below_upper(cell, place)) return 0;
  } else {
    if (cell.is_zero()) return 0;
    place = (side.upper ? side.upper->value.magnitude() : whole_cap_) - length(text.whole);
    if (!is_below_upper(cell.shifted(place), place)) --place;
    cell = cell.shifted(place);
    finest = std::max(finest, 0);
  }
  const bool is_above_lower =
      side.lower.exclusive ? cell > side.lower.value : cell >= side.lower.value;
  return is_above_lower ? std::max(place - finest, 0) : 0;
}

std::optional<int> NumberRule::free_digits(const NumberText& text, const TextTrie* used) const {
  if (text.fraction || text.exponent) {
    if (set_.plain == Demand::yes || length(text.fraction.value_or("")) > fraction_cap_) {
      return std::nullopt;
    }
  } else if (is_free_ && !used && length(text.whole) <= whole_cap_) {
    return text.whole.empty() || text.whole == "0" ? 0 : whole_cap_ - length(text.whole);
  }
  if (is_free_ && !used && !set_.multiple_of && text.fraction && !text.exponent)
    return fraction_cap_ - length(*text.fraction);
  if (const WholeRange* range = quick_range(text, used)) {
    const std::uint64_t start = WholeRange::value_of(text.whole);
    if (text.exponent) {
      if (text.exponent->empty() && range->contains(start)) return 0;
    } else if (range->greatest == support::unbounded && start > 0) {
      return whole_cap_ - length(text.whole);
    } else if (const auto free = range->free_digits(start); free || step_.exponent() >= 0) {
      return free;
    }
  }
  if (text.exponent) return exponent_ending(text, used) ? std::optional(0) : std::nullopt;
  if (!least_beginning(text, step_, used)) return std::nullopt;
  return is_regular_ && !used ? digits_inside_bounds(text) : 0;
}

bool NumberRule::accepts(const NumberText& text, const TextTrie* used) const {
  if (!text.is_complete()) return false;
  if (is_free_ && !used && !text.exponent) return true;
  if (const WholeRange* range = quick_range(text, used); range && !text.exponent)
    return range->contains(WholeRange::value_of(text.whole));
  const Decimal value = Decimal::parse(text.all);
  return (!text.exponent || fits_a_double(value)) && allows(value, used);
}

std::optional<std::string> NumberRule::exponent_ending(const NumberText& text,
                                                       const TextTrie* used) const {
  const std::string_view written = without_sign(*text.exponent);
  if (written.size() > exponent_digit_cap) return std::nullopt;
  const Decimal digits = mantissa(text).with_sign(text.is_negative);
  const Side& side = side_of(text);
  int least = -largest_exponent;
  int greatest = largest_exponent;
  if (!digits.is_zero()) {
    if (!side.lower.value.is_zero())
      least = std::max(least, side.lower.value.magnitude() - digits.magnitude());
    if (side.upper)
      greatest = std::min(greatest, side.upper->value.magnitude() - digits.magnitude());
  }

  const int start = written.empty() ? 0 : std::stoi(std::string(written));
  int span = written.empty() ? 10 : 1;
  for (std::size_t more = written.empty() ? 1 : 0; more + written.size() <= exponent_digit_cap;
       ++more, span *= 10) {
    for (const int sign : {1, -1}) {
      if (!text.exponent->empty() && text.exponent->starts_with('-') != (sign < 0)) continue;
      const int first = std::max(start * span, sign > 0 ? least : -greatest);
      const int last = std::min(start * span + span - 1, sign > 0 ? greatest : -least);
      for (int size = first; size <= last; ++size) {
        const Decimal value = digits.shifted(sign * size);
        if (!allows(value, used) || !fits_a_double(value)) continue;
        // The digits still to be written. Adding `span` and dropping its 1 keeps leading zeros.
        const std::string padded = std::to_string(span + size % span).substr(1);
        return sign < 0 && text.exponent->empty() ? "-" + padded : padded;
      }
    }
  }
  return std::nullopt;
}

std::optional<std::string> NumberRule::ending(const NumberText& text, const TextTrie* used) const {
  if (text.all.empty() && !used && shortest_) return shortest_;
  if (text.exponent) return exponent_ending(text, used);
  std::optional<Decimal> value = least_beginning(text, step_, used);
  const int written = length(text.fraction.value_or(""));
  // The least value may have a long fraction. Take one with the fewest decimal places instead.
  for (int places = written; value && places < -value->exponent(); ++places) {
    const Divisor coarser = step_.lcm(Divisor::power_of_ten(-places));
    if (std::optional<Decimal> shorter = least_beginning(text, coarser, used)) value = shorter;
  }

  std::optional<std::string> rest;
  if (value) {
    std::string spelling = (text.is_negative ? "-" : "") + value->to_string();
    if (text.fraction && value->is_integer()) spelling += ".0";
    spelling.resize(std::max(spelling.size(), text.all.size()), '0');
    rest = spelling.substr(text.all.size());
    // An exponent looks odd in a sample, so it stands only for a long run of zeros.
    const int zeros = std::min(value->exponent(), length(*rest));
    if (zeros > 12 && set_.plain == Demand::none && fits_a_double(*value)) {
      rest = rest->substr(0, rest->size() - zeros) + "e" + std::to_string(zeros);
    }
  }
  if (text.all.empty() && (!rest || rest->size() > 2)) {
    const std::optional<std::string> negative = ending(NumberText("-"), used);
    if (negative && (!rest || negative->size() + 1 < rest->size())) rest = "-" + *negative;
  }
  return rest;
}

bool NumberRule::has_value_outside(const TextTrie* used) const {
  return is_free_ || std::ranges::any_of(sides_, [&](const Side& side) {
           return least_from(side, Decimal(), step_, used).has_value();
         });
}

bool NumberRule::is_at_digit_cap(const NumberText& text) const {
  if (text.exponent) return false;
  return text.fraction ? length(*text.fraction) == fraction_cap_ : length(text.whole) == whole_cap_;
}

std::optional<std::vector<std::string>> NumberRule::few_texts(std::uint64_t limit) const {
  if (is_free_) return std::nullopt;
  std::vector<std::string> texts;
  for (const Side& side : sides_) {
    Decimal from = side.is_negative ? step_.value() : Decimal();
    while (const std::optional<Decimal> value = least_from(side, from, step_, nullptr)) {
      texts.push_back(value->with_sign(side.is_negative).to_string());
      if (texts.size() >= limit) return std::nullopt;
      from = step_.above(*value);
    }
  }
  return texts;
}

}  // namespace ferrule::schema
