#include "schema/array_set.h"

#include <algorithm>

namespace ferrule::schema {
namespace {

using regex::Bounds;

/// The lengths that arrays in both sets might have.
Bounds common_lengths(const ArraySet& a, const ArraySet& b, Algebra& algebra, std::uint64_t depth) {
  Bounds count = a.count & b.count;
  const std::size_t distinct = std::max(a.prefix.size(), b.prefix.size()) + 1;
  for (std::size_t i = 0; i < distinct && i < depth && i < count.max; ++i) {
    if (!algebra.may_overlap(a.item(i), b.item(i))) count.max = i;
  }
  return count;
}

class Difference {
 public:
  Difference(const ArraySet& whole, Algebra& algebra) : whole_(whole), algebra_(algebra) {}

  void add(const ArraySet& violation) {
    if (auto piece = intersect(whole_, violation, algebra_)) pieces_.push_back(std::move(*piece));
  }

  void add_counts_outside(const Bounds& count) {
    if (count.min > 0) add({.count = {.max = count.min - 1}});
    if (count.max != support::unbounded) add({.count = {.min = count.max + 1}});
  }

  /// Calls `add_negated` with the negation of each part of `required` that `given` may break.
  template <class AddNegated>
  void break_item(FormulaId given, FormulaId required, const AddNegated& add_negated) {
    Formulas& formulas = algebra_.formulas();
    for (const FormulaId factor : formulas.factors(required)) {
      const FormulaId negated = formulas.negation(factor);
      if (algebra_.may_hold(formulas.both(given, negated))) add_negated(negated);
    }
  }

  std::vector<ArraySet> take() { return std::move(pieces_); }

 private:
  const ArraySet& whole_;
  Algebra& algebra_;
  std::vector<ArraySet> pieces_;
};

}  // namespace

std::optional<ArraySet> intersect(const ArraySet& a, const ArraySet& b, Algebra& algebra) {
  algebra.work().spend(a.size() + b.size());
  Formulas& formulas = algebra.formulas();
  const std::optional<Demand> unique = both(a.unique, b.unique);
  if (!unique) return std::nullopt;
  ArraySet set{.rest = formulas.both(a.rest, b.rest),
               .count = a.count & b.count,
               .containments = a.containments,
               .unique = *unique,
               .unique_keyword = a.unique_keyword ? a.unique_keyword : b.unique_keyword,
               .contains_keyword = a.contains_keyword ? a.contains_keyword : b.contains_keyword};
  for (std::size_t i = 0; i < std::max(a.prefix.size(), b.prefix.size()); ++i) {
    set.prefix.push_back(formulas.both(a.item(i), b.item(i)));
  }
  for (const Containment& more : b.containments) {
    const auto same = std::ranges::find_if(set.containments, [&](const Containment& known) {
      return formulas.resolved(known.item) == formulas.resolved(more.item) &&
             known.from == more.from;
    });
    if (same == set.containments.end()) {
      set.containments.push_back(more);
    } else {
      same->count = same->count & more.count;
    }
  }

  Bounds possible = set.count;
  if (set.unique == Demand::no) possible.min = std::max<std::uint64_t>(possible.min, 2);
  for (const Containment& containment : set.containments) {
    if (containment.count.is_empty()) return std::nullopt;
    if (containment.count.min == 0) continue;
    possible.min = std::max(possible.min, support::add(containment.from, containment.count.min));
  }
  for (std::size_t i = 0; i <= set.prefix.size() && i < possible.max; ++i) {
    if (formulas.is_nothing(set.item(i))) possible.max = i;
  }
  if (possible.is_empty()) return std::nullopt;
  return set;
}

std::vector<ArraySet> subtract(const ArraySet& a, const ArraySet& b, Algebra& algebra) {
  Difference difference(a, algebra);
  const Bounds lengths = common_lengths(a, b, algebra, support::unbounded);
  if (lengths.is_empty()) return {a};
  difference.add_counts_outside({b.count.min, lengths.max});

  // What is left of `a` has one of those lengths, and that is often none or few items.
  const std::size_t fixed = std::max(a.prefix.size(), b.prefix.size());
  for (std::size_t i = 0; i < fixed && i < lengths.max; ++i) {
    difference.break_item(a.item(i), b.item(i), [&](FormulaId negated) {
      ArraySet violation{.prefix = std::vector(i, FormulaId::anything), .count = {.min = i + 1}};
      violation.prefix.push_back(negated);
      difference.add(violation);
    });
  }
  if (lengths.max > fixed) {
    difference.break_item(a.rest, b.rest, [&](FormulaId negated) {
      difference.add({.containments = {{.item = negated, .from = fixed}}});
    });
  }
  for (const auto& [item, from, count] : b.containments) {
    const auto add = [&, item = item, from = from](Bounds other) {
      difference.add(
          {.containments = {{item, from, other}}, .contains_keyword = b.contains_keyword});
    };
    if (count.min > 0) add({.max = count.min - 1});
    if (count.max != support::unbounded) add({.min = count.max + 1});
  }
  if (b.unique == Demand::no || (b.unique == Demand::yes && lengths.max >= 2)) {
    difference.add({.unique = opposite(b.unique), .unique_keyword = b.unique_keyword});
  }
  return difference.take();
}

bool may_overlap(const ArraySet& a, const ArraySet& b, Algebra& algebra) {
  algebra.work().spend(10);
  return !common_lengths(a, b, algebra, (a.count & b.count).min).is_empty();
}

}  // namespace ferrule::schema
