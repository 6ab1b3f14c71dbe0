// Intersection and difference of sets of objects.
//
// An ObjectSet has four kinds of constraint. A *member* constrains one named key. A *rule* says
// that every other key that matches it has a certain value. An *obligation* says that some key
// matches it and has a certain value. The *count* bounds the number of keys. Obligations exist
// because the negation of "every key" is "some key", so with them a difference is again a union of
// such sets.
//
// Intersection merges the members by name and keeps the rules and obligations of both sides. A
// difference has one piece for each way to break the subtracted set. Taking
//
//   {"properties": {"x": {"type": "string"}}, "required": ["x"], "additionalProperties": false}
//
// away from all objects leaves three pieces:
//
//   1. x is absent.
//   2. x is present and is not a string.
//   3. x is present, and so is some other key (an obligation).
//
// Pieces 2 and 3 may overlap, but both exclude piece 1, which gives a later subtraction less to
// split. Before a set is compiled, `assign_obligations` splits it by which key meets each
// obligation: one set for each member that could, and one that leaves it to the other keys.
//
// The invariant is that members are sorted by name, and that a member's value already includes
// every rule that applies to it. So when a name is a member on one side only, the other side's
// rules are folded into its value (`value_by_rules`), and the merged rules never need to be checked
// against it.

#include "schema/object_set.h"

#include <algorithm>

#include "schema/limits.h"

namespace ferrule::schema {
namespace {

/// What `set` asks of the value of a key that is not one of its members.
FormulaId value_by_rules(const ObjectSet& set, std::string_view name, Algebra& algebra) {
  FormulaId value = FormulaId::anything;
  for (const KeyRule& rule : set.rules) {
    if (rule.keys.contains(name, algebra.automata())) {
      value = algebra.formulas().both(value, rule.value);
    }
  }
  return value;
}

/// Calls `visit` with what each set says of every name that is a member of either, in order, until
/// it returns false. `required` can limit that to the names that one of them requires.
template <class Visit>
bool visit_members(const ObjectSet& a, const ObjectSet& b, Algebra& algebra, Demand required,
                   const Visit& visit) {
  auto in_a = a.members.begin();
  auto in_b = b.members.begin();
  while (in_a != a.members.end() || in_b != b.members.end()) {
    algebra.work().spend(2);
    const int order = in_a == a.members.end()   ? 1
                      : in_b == b.members.end() ? -1
                                                : in_a->name.compare(in_b->name);
    Member first = order <= 0 ? *in_a++ : Member{.name = in_b->name};
    Member second = order >= 0 ? *in_b++ : Member{.name = first.name};
    if (required == Demand::yes && !first.required && !second.required) continue;
    if (order > 0) first.value = value_by_rules(a, first.name, algebra);
    if (order < 0) second.value = value_by_rules(b, first.name, algebra);
    if (!visit(first, second)) return false;
  }
  return true;
}

bool is_closed(const ObjectSet& set, const Formulas& formulas) {
  return std::ranges::any_of(set.rules, [&](const KeyRule& rule) {
    return formulas.is_nothing(rule.value) && rule.keys.is_everything();
  });
}

ObjectSet with_member(const Member& member) { return {.members = {member}}; }

/// The keys of `rule` that are not members of `set`.
std::optional<StringSet> keys_beyond(const KeyRule& rule, const ObjectSet& set, Algebra& algebra) {
  StringSet others;
  for (const Member& member : set.members) others.except.push_back(member.name);
  return intersect(rule.keys, others, algebra.automata());
}

/// Whether a key that is not a member might meet the obligation.
bool others_may_meet(const KeyRule& obligation, const ObjectSet& set, Algebra& algebra) {
  Formulas& formulas = algebra.formulas();
  if (is_closed(set, formulas)) return false;
  const std::optional<StringSet> keys = keys_beyond(obligation, set, algebra);
  if (!keys) return false;
  std::vector<StringSet> open = {*keys};
  for (const KeyRule& rule : set.rules) {
    if (algebra.may_hold(formulas.both(rule.value, obligation.value))) continue;
    open = subtract(open, rule.keys, algebra.automata());
  }
  return !open.empty();
}

bool may_meet(const KeyRule& obligation, const Member& member, Algebra& algebra) {
  return obligation.keys.contains(member.name, algebra.automata()) &&
         algebra.may_hold(algebra.formulas().both(member.value, obligation.value));
}

bool may_meet(const KeyRule& obligation, const ObjectSet& set, Algebra& algebra) {
  return std::ranges::any_of(set.members,
                             [&](auto& m) { return may_meet(obligation, m, algebra); }) ||
         others_may_meet(obligation, set, algebra);
}

bool is_already_met(const KeyRule& obligation, const ObjectSet& set, Algebra& algebra) {
  Formulas& formulas = algebra.formulas();
  return std::ranges::any_of(set.members, [&](const Member& member) {
    return member.required && obligation.keys.contains(member.name, algebra.automata()) &&
           formulas.both(member.value, obligation.value) == formulas.resolved(member.value);
  });
}

}  // namespace

std::optional<ObjectSet> intersect(const ObjectSet& a, const ObjectSet& b, Algebra& algebra) {
  algebra.work().spend(a.size() + b.size());
  Formulas& formulas = algebra.formulas();
  ObjectSet set{.count = a.count & b.count, .rank_count = a.rank_count};
  std::uint64_t required_count = 0;
  const auto merge = [&](Member member, const Member& other) {
    member.value = formulas.both(member.value, other.value);
    member.required |= other.required;
    // Keys that only `b` declares are ordered after those of `a`.
    if (member.rank == Member::undeclared && other.rank != Member::undeclared) {
      member.rank = a.rank_count + other.rank;
      set.rank_count = std::max(set.rank_count, member.rank + 1);
    }
    set.members.push_back(member);
    required_count += member.required ? 1 : 0;
    return !member.required || !formulas.is_nothing(member.value);
  };
  if (!visit_members(a, b, algebra, Demand::none, merge)) return std::nullopt;
  if (set.count.is_empty() || required_count > set.count.max) return std::nullopt;

  if (is_closed(a, formulas) || is_closed(b, formulas)) {
    set.rules = {{.keys = {}, .value = FormulaId::nothing}};
  } else {
    set.rules = a.rules;
    set.rules.insert(set.rules.end(), b.rules.begin(), b.rules.end());
  }
  for (const ObjectSet* side : {&a, &b}) {
    for (const KeyRule& obligation : side->obligations) {
      if (is_already_met(obligation, set, algebra)) continue;
      if (!may_meet(obligation, set, algebra)) return std::nullopt;
      set.obligations.push_back(obligation);
    }
  }
  return set;
}

std::vector<ObjectSet> subtract(const ObjectSet& a, const ObjectSet& b, Algebra& algebra) {
  Formulas& formulas = algebra.formulas();
  std::vector<ObjectSet> pieces;
  // Each piece also keeps the presence of keys that earlier pieces lack. It then shares no object
  // with them, which keeps later subtractions from multiplying them.
  std::optional<ObjectSet> rest = a;
  const auto add = [&](const ObjectSet& violation) {
    if (!rest) return;
    if (auto piece = intersect(*rest, violation, algebra)) pieces.push_back(std::move(*piece));
  };
  const auto keep = [&](const ObjectSet& condition) {
    if (rest) rest = intersect(*rest, condition, algebra);
  };

  // Tags come first: keys for which `a` and `b` allow no common value. An object that has such a
  // key is outside `b` already, so only the objects that lack it need to be split further.
  std::vector<Member> violations;
  for (const Member& member : b.members) {
    const Member* known = a.find(member.name);
    const FormulaId given = known ? known->value : value_by_rules(a, member.name, algebra);
    for (const FormulaId factor : formulas.factors(member.value)) {
      const FormulaId negated = formulas.negation(factor);
      if (!algebra.may_hold(formulas.both(given, negated))) continue;
      if (!algebra.may_overlap(given, factor)) {
        add(with_member({.name = member.name, .required = true}));
        keep(with_member({.name = member.name, .value = FormulaId::nothing}));
        break;
      }
      violations.push_back({.name = member.name, .value = negated, .required = true});
    }
  }

  for (const Member& member : b.members) {
    const Member* given = a.find(member.name);
    if (!member.required || (given && given->required)) continue;
    add(with_member({.name = member.name, .value = FormulaId::nothing}));
    keep(with_member({.name = member.name, .required = true}));
  }
  for (const regex::Bounds other : b.count.complement()) add({.count = other});

  for (const Member& violation : violations) add(with_member(violation));
  for (const KeyRule& rule : b.rules) {
    const std::optional<StringSet> keys = keys_beyond(rule, b, algebra);
    if (!keys) continue;
    for (const FormulaId factor : formulas.factors(rule.value)) {
      add({.obligations = {{*keys, formulas.negation(factor)}}});
    }
  }
  for (const KeyRule& obligation : b.obligations) {
    add({.rules = {{obligation.keys, formulas.negation(obligation.value)}}});
  }
  return pieces;
}

bool may_overlap(const ObjectSet& a, const ObjectSet& b, Algebra& algebra) {
  const auto compatible = [&](const Member& first, const Member& second) {
    return algebra.may_overlap(first.value, second.value);
  };
  return !(a.count & b.count).is_empty() && visit_members(a, b, algebra, Demand::yes, compatible);
}

std::vector<ObjectSet> assign_obligations(const ObjectSet& set, Algebra& algebra) {
  // A listed key becomes a member, so that what remains open is a matter of patterns.
  std::optional<ObjectSet> named = set;
  named->obligations.clear();
  for (const auto* rules : {&set.rules, &set.obligations}) {
    for (const KeyRule& rule : *rules) {
      ObjectSet listed;
      for (const std::string_view name : rule.keys.only ? *rule.keys.only : rule.keys.except) {
        listed.members.push_back({.name = name});
      }
      if (named && !listed.members.empty()) named = intersect(*named, listed, algebra);
    }
  }
  if (!named) return {};

  std::vector<ObjectSet> sets = {*named};
  for (const KeyRule& obligation : set.obligations) {
    std::vector<ObjectSet> assigned;
    for (ObjectSet& current : sets) {
      if (is_already_met(obligation, current, algebra)) {
        assigned.push_back(std::move(current));
        continue;
      }
      for (const Member& member : current.members) {
        if (!may_meet(obligation, member, algebra)) continue;
        const Member serving{.name = member.name, .value = obligation.value, .required = true};
        if (auto piece = intersect(current, with_member(serving), algebra)) {
          assigned.push_back(std::move(*piece));
        }
      }
      if (others_may_meet(obligation, current, algebra)) {
        current.obligations.push_back(
            {*keys_beyond(obligation, current, algebra), obligation.value});
        assigned.push_back(std::move(current));
      }
      if (assigned.size() > max_alternatives) {
        throw support::Refusal("too many keys could be the one that breaks a negated schema");
      }
    }
    sets = std::move(assigned);
  }
  return sets;
}

}  // namespace ferrule::schema
