// The part of GraphBuilder that turns the overlapping rules of an ObjectSet into disjoint
// properties and wildcards.

#include <algorithm>

#include "schema/limits.h"
#include "schema/object_set.h"
#include "schema/rules/graph_builder.h"

namespace ferrule::schema {
namespace {

constexpr std::size_t max_obligations = 6;

bool is_invited(std::string_view name, const ObjectSet& set, regex::Automata& automata) {
  return std::ranges::any_of(set.rules, [&](const KeyRule& rule) {
    return rule.is_invitation && rule.keys.contains(name, automata);
  });
}

}  // namespace

GraphBuilder::RuleIds GraphBuilder::object_rules(const ObjectSet& whole) {
  RuleIds rules;
  for (const ObjectSet& set : assign_obligations(whole, algebra_)) {
    rules.push_back(inhabitation_.add(graph_.objects.emplace_back(object_shape(set))));
  }
  return rules;
}

ObjectRule::Shape GraphBuilder::object_shape(const ObjectSet& set) {
  Formulas& formulas = algebra_.formulas();
  if (set.obligations.size() > max_obligations) {
    throw support::Refusal("more than " + std::to_string(max_obligations) +
                           " negated rules for undeclared keys apply to one object");
  }
  const auto is_declared = [&](const Member& member) {
    return member.rank != Member::undeclared && !formulas.is_nothing(member.value);
  };
  const bool is_closed_by_style =
      options_.style == Style::declared && set.rank_count > 0 && set.obligations.empty() &&
      set.count.min <= static_cast<std::uint64_t>(std::ranges::count_if(set.members, is_declared));

  std::vector<Member> members = set.members;
  std::erase_if(members, [&](const Member& member) {
    if (member.required) return false;
    return formulas.is_nothing(member.value) ||
           (is_closed_by_style && !is_declared(member) &&
            !is_invited(member.name, set, algebra_.automata()));
  });
  std::ranges::stable_sort(members, {}, &Member::rank);

  ObjectRule::Shape shape{};
  shape.obligation_count = static_cast<std::uint32_t>(set.obligations.size());
  shape.count = set.count;
  Names names;
  for (const Member& member : members) {
    names.push_back(member.name);
    shape.properties.push_back({node_for(member.value), member.required});
    if (options_.key_order == KeyOrder::schema && member.rank != Member::undeclared)
      ++shape.ordered_count;
  }
  shape.names = literal_set(names);
  for (const KeyClass& keys : key_classes(set)) {
    if (is_closed_by_style && !keys.is_invited) continue;
    for (const StringSet& settled : settle_claims(keys.keys, algebra_.automata())) {
      ObjectRule::Wildcard more =
          wildcard({settled, keys.value, keys.is_invited, keys.obligations}, set);
      if (more.key_cost != support::unbounded) shape.wildcards.push_back(std::move(more));
    }
  }
  return shape;
}

std::vector<GraphBuilder::KeyClass> GraphBuilder::key_classes(const ObjectSet& set) {
  regex::Automata& automata = algebra_.automata();
  std::vector<KeyClass> classes(1);
  const auto split = [&](const KeyRule& rule, const auto& apply) {
    // Listed keys have become members, so only patterns matter here.
    if (rule.keys.only) return;
    const StringSet keys{.pattern = rule.keys.pattern, .claims = rule.keys.claims};
    std::vector<KeyClass> finer;
    for (const KeyClass& whole : classes) {
      KeyClass part = whole;
      for (StringSet& outside : subtract(whole.keys, keys, automata)) {
        part.keys = std::move(outside);
        finer.push_back(part);
      }
      if (std::optional<StringSet> inside = intersect(whole.keys, keys, automata)) {
        part.keys = std::move(*inside);
        apply(part);
        if (!algebra_.formulas().is_nothing(part.value)) finer.push_back(part);
      }
    }
    if (finer.size() > max_alternatives) throw support::Refusal("too many key patterns overlap");
    classes = std::move(finer);
  };
  for (const KeyRule& rule : set.rules) {
    split(rule, [&](KeyClass& part) {
      part.value = algebra_.formulas().both(part.value, rule.value);
      part.is_invited |= rule.is_invitation;
    });
  }
  for (std::size_t i = 0; i < set.obligations.size(); ++i) {
    split(set.obligations[i], [&](KeyClass& part) { part.obligations |= 1U << i; });
  }
  return classes;
}

ObjectRule::Wildcard GraphBuilder::wildcard(const KeyClass& keys, const ObjectSet& set) {
  Names taken;
  for (const Member& member : set.members) {
    algebra_.work().spend(member.name.size());
    if (keys.keys.pattern.dfa == regex::any_text() || keys.keys.pattern.matches(member.name))
      taken.push_back(member.name);
  }
  const StringRule* rule = string_rule(keys.keys.pattern, taken);
  ObjectRule::Wildcard result{
      .keys = rule, .choices = {}, .key_count = 0, .key_cost = rule->cost()};
  if (result.key_cost == support::unbounded) return result;

  const bool is_endless = rule->language().is_endless(rule->start().state);
  if (keys.obligations != 0 && !is_endless) {
    throw support::Refusal(
        "a negated rule for undeclared keys is not supported where there are "
        "only finitely many such keys");
  }
  result.key_count = set.count.min;
  if (set.count.min > 0 && !is_endless) {
    algebra_.work().spend(support::times(set.count.min, 50));
    if (const auto texts = rule->few_texts(set.count.min)) result.key_count = texts->size();
  }
  for (std::uint32_t meets = 0; meets <= keys.obligations; ++meets) {
    if ((meets & ~keys.obligations) != 0) continue;
    FormulaId value = keys.value;
    for (std::size_t i = 0; i < set.obligations.size(); ++i) {
      if ((meets >> i & 1) != 0) value = algebra_.formulas().both(value, set.obligations[i].value);
    }
    result.choices.push_back({node_for(value), meets});
  }
  return result;
}

}  // namespace ferrule::schema
