#include "schema/number_set.h"

#include <algorithm>
#include <iterator>

namespace ferrule::schema {
namespace {

/// Whether `value` lies on the allowed side of a lower bound, or with `-1` an upper one.
bool passes(const Decimal& value, const std::optional<NumberBound>& bound, int side) {
  if (!bound) return true;
  const std::strong_ordering order = value <=> bound->value;
  if (order == 0) return !bound->exclusive;
  return (order > 0) == (side > 0);
}

const std::optional<NumberBound>& tighter(const std::optional<NumberBound>& a,
                                          const std::optional<NumberBound>& b, int side) {
  return a && passes(a->value, b, side) ? a : b ? b : a;
}

bool is_evidently_empty(const NumberSet& set) {
  if (set.only) return set.only->empty();
  if (set.lower && set.upper &&
      !(passes(set.lower->value, set.upper, -1) && passes(set.upper->value, set.lower, 1))) {
    return true;
  }
  return set.multiple_of && std::ranges::any_of(set.not_multiple_of, [&](const Divisor& divisor) {
           return divisor.divides(set.multiple_of->value());
         });
}

}  // namespace

bool NumberSet::contains(const Decimal& value) const {
  const auto divides = [&](const Divisor& divisor) { return divisor.divides(value); };
  return passes(value, lower, 1) && passes(value, upper, -1) &&
         (!multiple_of || divides(*multiple_of)) &&
         std::ranges::none_of(not_multiple_of, divides) &&
         (!only || std::ranges::binary_search(*only, value)) &&
         !std::ranges::binary_search(except, value);
}

std::optional<NumberSet> intersect(const NumberSet& a, const NumberSet& b) {
  const std::optional<Demand> plain = both(a.plain, b.plain);
  if (!plain) return std::nullopt;
  NumberSet set{.plain = *plain};
  if (a.only || b.only) {
    const NumberSet& listed = !b.only || (a.only && a.only->size() < b.only->size()) ? a : b;
    std::ranges::copy_if(
        *listed.only, std::back_inserter(set.only.emplace()),
        [&](const Decimal& value) { return a.contains(value) && b.contains(value); });
  } else {
    set.lower = tighter(a.lower, b.lower, 1);
    set.upper = tighter(a.upper, b.upper, -1);
    set.multiple_of = a.multiple_of ? a.multiple_of : b.multiple_of;
    if (a.multiple_of && b.multiple_of) set.multiple_of = a.multiple_of->lcm(*b.multiple_of);
    set.not_multiple_of = a.not_multiple_of;
    for (const Divisor& divisor : b.not_multiple_of) {
      if (std::ranges::count(a.not_multiple_of, divisor) == 0)
        set.not_multiple_of.push_back(divisor);
    }
    std::ranges::set_union(a.except, b.except, std::back_inserter(set.except));
  }
  if (is_evidently_empty(set)) return std::nullopt;
  return set;
}

std::vector<NumberSet> violations(const NumberSet& set) {
  const auto flipped = [](const NumberBound& bound) {
    return NumberBound{bound.value, !bound.exclusive};
  };
  std::vector<NumberSet> result;
  if (set.lower) result.push_back({.upper = flipped(*set.lower)});
  if (set.upper) result.push_back({.lower = flipped(*set.upper)});
  if (set.multiple_of) result.push_back({.not_multiple_of = {*set.multiple_of}});
  for (const Divisor& divisor : set.not_multiple_of) result.push_back({.multiple_of = divisor});
  if (set.only) result.push_back({.except = *set.only});
  if (!set.except.empty()) result.push_back({.only = set.except});
  if (set.plain != Demand::none) result.push_back({.plain = opposite(set.plain)});
  return result;
}

}  // namespace ferrule::schema
