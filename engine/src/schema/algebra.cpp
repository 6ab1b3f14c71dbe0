// Expands a formula of and, or, exactly-one and not into a disjunctive normal form: for each JSON
// type, a union of sets that are plain lists of constraints. "And" intersects two unions pair by
// pair, "or" joins them, and "not" subtracts. To subtract a set is to break one of its constraints,
// so a difference has up to one piece for each constraint. Items and property values stay formulas
// until something asks for them, which keeps a recursive schema finite.
//
// A formula with a negation is evaluated against a *context*: the values that the constraints
// beside it still allow. Each arm of a `oneOf` is narrowed to the context and then loses the other
// arms. In
//
//   {"type": "number", "oneOf": [{"minimum": 0}, {"maximum": 10}]}
//
// `type` is applied first, so the context is all numbers. The first arm is x >= 0, and subtracting
// x <= 10 leaves x > 10. The second arm is x <= 10, and subtracting x >= 0 leaves x < 0. The
// expansion is those two number sets.
//
// The invariant is that an expansion holds exactly the values that satisfy its formula. Its sets
// may overlap, and some may be empty: `may_overlap` looks only `max_probe_depth` levels into a
// value, and answers true when it cannot tell. A wrong "true" costs extra sets but never changes
// their union, and inhabitation.cpp drops the empty ones later.
//
// The number of sets can grow exponentially with the formula. Skipping pairs that cannot overlap
// keeps it small in the common case of objects told apart by a tag. An operation that grows a union
// by more than `max_alternatives` refuses the schema.

#include "schema/algebra.h"

#include <algorithm>
#include <numeric>
#include <unordered_set>
#include <utility>

#include "schema/array_set.h"
#include "schema/limits.h"
#include "schema/object_set.h"

namespace ferrule::schema {
namespace {

using Op = Formula::Op;

constexpr int max_probe_depth = 4;

// Numbers and strings get the signatures that arrays and objects have.

std::optional<NumberSet> intersect(const NumberSet& a, const NumberSet& b, Algebra& algebra) {
  algebra.work().spend(a.size() + b.size());
  return intersect(a, b);
}

std::optional<StringSet> intersect(const StringSet& a, const StringSet& b, Algebra& algebra) {
  return intersect(a, b, algebra.automata());
}

bool may_overlap(const NumberSet& a, const NumberSet& b, Algebra& algebra) {
  return intersect(a, b, algebra).has_value();
}

bool may_overlap(const StringSet& a, const StringSet& b, Algebra& algebra) {
  return intersect(a, b, algebra).has_value();
}

std::vector<NumberSet> subtract(const NumberSet& a, const NumberSet& b, Algebra& algebra) {
  std::vector<NumberSet> pieces;
  for (const NumberSet& violation : violations(b)) {
    if (auto piece = intersect(a, violation, algebra)) pieces.push_back(std::move(*piece));
  }
  return pieces;
}

std::vector<StringSet> subtract(const StringSet& a, const StringSet& b, Algebra& algebra) {
  return subtract(a, b, algebra.automata());
}

void check_growth(std::size_t count, std::size_t allowed_anyway) {
  if (count > allowed_anyway + max_alternatives) {
    throw support::Refusal("it multiplies out to more than " + std::to_string(max_alternatives) +
                           " alternatives");
  }
}

template <class Set>
bool is_everything(const Union<Set>& sets) {
  return sets.size() == 1 && sets[0] == everything<Set>();
}

template <class Set>
void unite(Union<Set>& sets, const Union<Set>& more) {
  if (is_everything(more)) sets = more;
  if (!is_everything(sets)) sets.insert(sets.end(), more.begin(), more.end());
}

template <class Set>
void drop_repeats(Union<Set>& sets) {
  if (sets.size() < 2) return;
  std::unordered_set<const Set*> seen;
  std::erase_if(sets, [&](const Shared<Set>& set) { return !seen.insert(set.get()).second; });
}

template <class Set>
Union<Set> intersect_unions(const Union<Set>& first, const Union<Set>& second, Algebra& algebra) {
  if (is_everything(first) || is_everything(second)) return is_everything(first) ? second : first;
  Union<Set> result;
  for (const Shared<Set>& a : first) {
    algebra.work().spend(second.size());
    // Both unions hold `a`, and its intersection with any other set would lie inside it.
    if (std::ranges::count(second, a) > 0) {
      result.push_back(a);
      continue;
    }
    for (const Shared<Set>& b : second) {
      if (first.size() * second.size() > 1 && !may_overlap(*a, *b, algebra)) continue;
      if (auto set = intersect(*a, *b, algebra)) {
        result.push_back(std::make_shared<const Set>(std::move(*set)));
      }
      check_growth(result.size(), first.size() + second.size());
    }
  }
  return result;
}

template <class Set>
void subtract_union(Union<Set>& sets, const Union<Set>& removed, Algebra& algebra) {
  const std::size_t count = sets.size();
  for (const Shared<Set>& b : removed) {
    Union<Set> rest;
    for (Shared<Set>& a : sets) {
      if (a == b || b == everything<Set>()) continue;
      if (!may_overlap(*a, *b, algebra)) {
        rest.push_back(std::move(a));
        continue;
      }
      for (Set& piece : subtract(*a, *b, algebra)) {
        rest.push_back(std::make_shared<const Set>(std::move(piece)));
      }
      check_growth(rest.size(), count);
    }
    sets = std::move(rest);
  }
}

template <class Set>
bool unions_may_overlap(const Union<Set>& first, const Union<Set>& second, Algebra& algebra) {
  return std::ranges::any_of(first, [&](const Shared<Set>& a) {
    return std::ranges::any_of(second, [&](const auto& b) { return may_overlap(*a, *b, algebra); });
  });
}

/// Says which arms of a `oneOf` could share a value. A long one is mostly a list of constants, and
/// those are looked up rather than compared pair by pair.
class ArmIndex {
 public:
  void add(const Alternatives& arm) {
    const std::size_t index = constants_.size();
    const Constant& constant = constants_.emplace_back(constant_of(arm));
    (constant ? holders_[*constant] : open_).push_back(index);
  }

  [[nodiscard]] std::vector<std::size_t> candidates_for(std::size_t index) const {
    std::vector<std::size_t> candidates = open_;
    if (constants_[index]) {
      std::ranges::copy(holders_.at(*constants_[index]), std::back_inserter(candidates));
    } else {
      candidates.resize(constants_.size());
      std::iota(candidates.begin(), candidates.end(), 0);
    }
    std::erase(candidates, index);
    return candidates;
  }

 private:
  using Constant = std::optional<std::string>;

  /// Set if the arm is one number or string.
  static Constant constant_of(const Alternatives& arm) {
    if (arm.words != 0 || arm.count() != 1) return std::nullopt;
    if (!arm.strings.empty() && arm.strings[0]->only && arm.strings[0]->only->size() == 1) {
      return '"' + std::string(arm.strings[0]->only->front());
    }
    if (!arm.numbers.empty() && arm.numbers[0]->only && arm.numbers[0]->only->size() == 1) {
      return arm.numbers[0]->only->front().to_string();
    }
    return std::nullopt;
  }

  std::vector<Constant> constants_;
  std::vector<std::size_t> open_;
  std::unordered_map<std::string, std::vector<std::size_t>> holders_;
};

}  // namespace

const Alternatives& Algebra::expand(FormulaId id) {
  Formula& formula = formulas_[formulas_.resolved(id)];
  if (!formula.expansion) {
    formula.is_expanding = true;
    formula.expansion = evaluate(*formulas_[FormulaId::anything].expansion, formula);
    formula.is_expanding = false;
  }
  return *formula.expansion;
}

Alternatives Algebra::refine(const Alternatives& context, FormulaId id) {
  if (context.is_empty()) return {};
  Formula& formula = formulas_[id];
  if (!formula.has_negation) return intersect(context, expand(id));
  const bool was_expanding = std::exchange(formula.is_expanding, true);
  Alternatives result = evaluate(context, formula);
  formula.is_expanding = was_expanding;
  return result;
}

Alternatives Algebra::evaluate(const Alternatives& context, const Formula& formula) {
  try {
    work().spend(30 + context.count());
    if (formula.op == Op::all) return evaluate_all(context, formula);
    if (formula.op == Op::negation) return subtract(context, expand(formula.operands[0]));
    if (formula.op == Op::key_names) return intersect(context, key_names(formula.operands[0]));
    return evaluate_choice(context, formula);
  } catch (const support::Refusal& refusal) {
    if (!formula.keyword) throw;
    throw error_at(*formula.keyword, refusal.what());
  }
}

Alternatives Algebra::evaluate_all(Alternatives context, const Formula& formula) {
  // What adds no alternatives goes first, so that it can rule out some of those that come later.
  const auto stage = [&](FormulaId id) {
    const Formula& operand = formulas_[id];
    if (operand.op == Op::negation) return 2;
    return operand.op == Op::any || operand.op == Op::one ? 1 : 0;
  };
  for (int current = 0; current <= 2; ++current) {
    for (const FormulaId operand : formula.operands) {
      if (stage(operand) == current) context = refine(context, operand);
    }
  }
  return context;
}

Alternatives Algebra::evaluate_choice(const Alternatives& context, const Formula& formula) {
  const std::vector<FormulaId>& arms = formula.operands;
  Alternatives result;
  std::size_t widest = context.count();
  ArmIndex index;
  for (const FormulaId arm : arms) {
    // Expanding an arm with negations out of its context could multiply it needlessly.
    if (formula.op == Op::one)
      index.add(formulas_[arm].has_negation ? Alternatives{} : expand(arm));
  }
  for (std::size_t i = 0; i < arms.size(); ++i) {
    Alternatives arm = refine(context, arms[i]);
    if (formula.op == Op::one) {
      for (const std::size_t j : index.candidates_for(i)) {
        if (!arm.is_empty()) arm = subtract(std::move(arm), expand(arms[j]));
      }
    }
    widest = std::max(widest, arm.count());
    result.words |= arm.words;
    for_each_type([&](auto type) { unite(result.*type, arm.*type); });
  }
  for_each_type([&](auto type) { drop_repeats(result.*type); });
  if (formula.has_negation) check_growth(result.count(), widest + arms.size());
  return result;
}

Alternatives Algebra::key_names(FormulaId names) {
  for (const Shared<StringSet>& keys : expand(names).strings) {
    if (keys->verbatim != Demand::none)
      throw error_at(*keys->verbatim_keyword, "it is not supported for keys");
  }
  // `propertyNames` becomes rules that allow no value under any key that fails it.
  Union<StringSet> forbidden = {everything<StringSet>()};
  subtract_union(forbidden, expand(names).strings, *this);
  ObjectSet object;
  for (const Shared<StringSet>& keys : forbidden)
    object.rules.push_back({*keys, FormulaId::nothing});
  object.rules.push_back({.keys = {}, .value = FormulaId::anything, .is_invitation = true});
  Alternatives result = Alternatives::any_value();
  result.objects = {std::make_shared<const ObjectSet>(std::move(object))};
  return result;
}

Alternatives Algebra::intersect(const Alternatives& a, const Alternatives& b) {
  work().spend(20 + a.count() + b.count());
  Alternatives result{.words = static_cast<Words>(a.words & b.words)};
  for_each_type([&](auto type) { result.*type = intersect_unions(a.*type, b.*type, *this); });
  return result;
}

Alternatives Algebra::subtract(Alternatives a, const Alternatives& b) {
  work().spend(10 + a.count());
  a.words &= ~b.words;
  for_each_type([&](auto type) { subtract_union(a.*type, b.*type, *this); });
  return a;
}

/// False if expanding the formula would re-enter one whose expansion is under way.
bool Algebra::can_expand(FormulaId id) {
  work().spend(2);
  const Formula& formula = formulas_[id];
  if (formula.is_expanding) return formula.expansion.has_value();
  return formula.expansion || std::ranges::all_of(formula.operands, [&](FormulaId operand) {
           return can_expand(operand);
         });
}

bool Algebra::may_overlap(FormulaId a, FormulaId b) {
  a = formulas_.resolved(a);
  b = formulas_.resolved(b);
  if (a == FormulaId::nothing || b == FormulaId::nothing) return false;
  if (a == FormulaId::anything && b == FormulaId::anything) return true;
  work().spend(10);
  const std::uint64_t key =
      static_cast<std::uint64_t>(std::min(a, b)) << 32 | static_cast<std::uint64_t>(std::max(a, b));
  if (const auto found = overlaps_.find(key); found != overlaps_.end()) return found->second;
  if (probe_depth_ == max_probe_depth || !can_expand(a) || !can_expand(b)) return true;

  ++probe_depth_;
  const Alternatives& first = expand(a);
  const Alternatives& second = expand(b);
  bool overlaps = (first.words & second.words) != 0;
  for_each_type([&](auto type) {
    overlaps = overlaps || unions_may_overlap(first.*type, second.*type, *this);
  });
  --probe_depth_;
  // Deeper down, "maybe" can just mean that the probe ran out of levels.
  if (!overlaps || probe_depth_ == 0) overlaps_[key] = overlaps;
  return overlaps;
}

}  // namespace ferrule::schema
