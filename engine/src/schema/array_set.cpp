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

/// Calls `visit` with the negation of each part of `required` that `given` may break.
template <class Visit>
void for_each_violation(FormulaId given, FormulaId required, Algebra& algebra, const Visit& visit) {
  Formulas& formulas = algebra.formulas();
  for (const FormulaId factor : formulas.factors(required)) {
    const FormulaId negated = formulas.negation(factor);
    if (algebra.may_hold(formulas.both(given, negated))) visit(negated);
  }
}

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
  std::vector<ArraySet> pieces;
  const auto add = [&](const ArraySet& violation) {
    if (auto piece = intersect(a, violation, algebra)) pieces.push_back(std::move(*piece));
  };
  const Bounds lengths = common_lengths(a, b, algebra, support::unbounded);
  if (lengths.is_empty()) return {a};
  for (const Bounds other : Bounds{b.count.min, lengths.max}.complement()) add({.count = other});

  // What is left of `a` has one of those lengths, and that is often none or few items.
  const std::size_t fixed = std::max(a.prefix.size(), b.prefix.size());
  for (std::size_t i = 0; i < fixed && i < lengths.max; ++i) {
    for_each_violation(a.item(i), b.item(i), algebra, [&](FormulaId negated) {
      ArraySet violation{.prefix = std::vector(i, FormulaId::anything), .count = {.min = i + 1}};
      violation.prefix.push_back(negated);
      add(violation);
    });
  }
  if (lengths.max > fixed) {
    for_each_violation(a.rest, b.rest, algebra, [&](FormulaId negated) {
      add({.containments = {{.item = negated, .from = fixed}}});
    });
  }
  for (const auto& [item, from, count] : b.containments) {
    for (const Bounds other : count.complement())
      add({.containments = {{item, from, other}}, .contains_keyword = b.contains_keyword});
  }
  if (b.unique == Demand::no || (b.unique == Demand::yes && lengths.max >= 2)) {
    add({.unique = opposite(b.unique), .unique_keyword = b.unique_keyword});
  }
  return pieces;
}

bool may_overlap(const ArraySet& a, const ArraySet& b, Algebra& algebra) {
  algebra.work().spend(10);
  return !common_lengths(a, b, algebra, (a.count & b.count).min).is_empty();
}

}  // namespace ferrule::schema
