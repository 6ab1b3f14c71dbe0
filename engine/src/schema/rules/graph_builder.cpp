#include "schema/rules/graph_builder.h"

#include <algorithm>

#include "schema/limits.h"
#include "support/sorted.h"

namespace ferrule::schema {
namespace {

constexpr std::size_t max_containments = 6;

void add_once(std::vector<const StringRule*>& rules, const StringRule* rule) {
  if (std::ranges::count(rules, rule) == 0) rules.push_back(rule);
}

/// The containments that say something, with no maximum that the length already ensures.
std::vector<Containment> binding_containments(const ArraySet& set) {
  std::vector<Containment> containments = set.containments;
  for (Containment& containment : containments) {
    if (containment.count.max >= set.count.max) containment.count.max = support::unbounded;
  }
  std::erase_if(containments, [](const Containment& c) { return c.count == regex::Bounds{}; });
  if (containments.size() > max_containments) {
    throw support::Refusal("more than " + std::to_string(max_containments) +
                           " conditions count the items of one array");
  }
  // With one item to find among items that are all alike, uniqueness cannot hide it.
  const bool is_simple = containments.size() == 1 &&
                         containments[0].count == regex::Bounds{.min = 1} &&
                         containments[0].from == 0 && set.prefix.empty();
  if (set.unique == Demand::yes && !containments.empty() && !is_simple) {
    throw error_at(*set.unique_keyword,
                   "it is not supported together with counts of matching items");
  }
  return containments;
}

}  // namespace

void GraphBuilder::build(FormulaId root) {
  graph_.root = node_for(root);
  for (std::size_t i = 0; i < pending_.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows.
    const FormulaId id = pending_[i];
    try {
      fill(*nodes_[id], algebra_.expand(id));
    } catch (const support::Refusal& refusal) {
      const Json* keyword = algebra_.formulas().keyword_of(id);
      if (!keyword) throw;
      throw error_at(*keyword, refusal.what());
    }
  }
  inhabitation_.run();
}

const Json* GraphBuilder::unsatisfiable_part(FormulaId root) {
  Formulas& formulas = algebra_.formulas();
  const Json* part = nullptr;
  std::vector<FormulaId> path = {formulas.resolved(root)};
  const auto go_to = [&](FormulaId id) {
    const auto node = nodes_.find(formulas.resolved(id));
    if (node == nodes_.end() || node->second->is_inhabited() ||
        std::ranges::count(path, node->first) > 0)
      return false;
    path.push_back(node->first);
    if (const Json* keyword = formulas.keyword_of(id)) part = keyword->parent;
    return true;
  };
  for (bool is_deeper = true; is_deeper && path.size() < max_schema_nesting;) {
    const Alternatives& ways = algebra_.expand(path.back());
    if (ways.count() != 1) break;
    is_deeper =
        !ways.arrays.empty() && ways.arrays[0]->count.min > 0 && go_to(ways.arrays[0]->item(0));
    if (ways.objects.empty()) continue;
    is_deeper = std::ranges::any_of(ways.objects[0]->members, [&](const Member& member) {
      return member.required && go_to(member.value);
    });
  }
  return part;
}

const Node* GraphBuilder::node_for(FormulaId id) {
  const auto [entry, is_new] = nodes_.try_emplace(algebra_.formulas().resolved(id));
  if (is_new) {
    algebra_.work().spend(40);
    entry->second = &graph_.nodes.emplace_back();
    pending_.push_back(entry->first);
  }
  return entry->second;
}

void GraphBuilder::fill(Node& node, const Alternatives& alternatives) {
  algebra_.work().spend(4 * alternatives.count());
  node.words = alternatives.words;
  node.cost = cost_of(node.words);
  fill_numbers(node, alternatives.numbers);
  fill_strings(node, alternatives.strings);

  const auto offer = [&](const auto& sets, const auto& make_rules) {
    for (const auto& set : sets) {
      const auto [entry, is_new] = containers_.try_emplace(set.get());
      if (is_new) entry->second = (this->*make_rules)(*set);
      for (const Inhabitation::RuleId rule : entry->second) inhabitation_.offer(rule, node);
    }
  };
  offer(alternatives.arrays, &GraphBuilder::array_rules);
  offer(alternatives.objects, &GraphBuilder::object_rules);
}

const NumberRule* GraphBuilder::number_rule(NumberSet set) {
  algebra_.work().spend(200 + 10 * set.size());
  const bool is_integral = set.only ? std::ranges::all_of(*set.only, &Decimal::is_integer)
                                    : set.multiple_of && set.multiple_of->exponent() >= 0;
  if (options_.style == Style::declared && is_integral && set.plain == Demand::none) {
    set.plain = Demand::yes;
  }
  return &graph_.numbers.emplace_back(std::move(set));
}

void GraphBuilder::fill_numbers(Node& node, const Union<NumberSet>& sets) {
  const auto offer = [&](const NumberRule* rule) {
    if (rule->cost() != support::unbounded) node.numbers.push_back(rule);
    node.cost = std::min(node.cost, rule->cost());
  };
  // Lists, as from an `anyOf` of constants, become one rule for each way to spell them.
  std::map<Demand, std::vector<Decimal>> listed;
  for (const Shared<NumberSet>& set : sets) {
    if (set->only) {
      listed[set->plain].insert(listed[set->plain].end(), set->only->begin(), set->only->end());
      continue;
    }
    const NumberRule*& rule = numbers_[set.get()];
    if (!rule) rule = number_rule(*set);
    offer(rule);
  }
  for (auto& [plain, values] : listed) {
    support::sort_and_deduplicate(values);
    offer(number_rule({.only = std::move(values), .plain = plain}));
  }
}

const LiteralSet* GraphBuilder::literal_set(const Names& texts) {
  for (const std::string_view text : texts) algebra_.work().spend(10 + text.size() / 4);
  const LiteralSet*& set = literal_sets_[texts];
  if (!set) set = &graph_.literal_sets.emplace_back(texts);
  return set;
}

const StringRule* GraphBuilder::string_rule(const regex::Pattern& pattern, const Names& excluded) {
  algebra_.work().spend(20 + 2 * excluded.size());
  const StringRule*& rule =
      strings_[{pattern.dfa->id(), pattern.length.min, pattern.length.max, excluded}];
  if (!rule) {
    for (const std::string_view text : excluded) algebra_.work().spend(6 * text.size());
    rule = &graph_.strings.emplace_back(regex::Language(pattern, algebra_.work()),
                                        make_trie(excluded, graph_.arena));
  }
  return rule;
}

VerbatimStrings* GraphBuilder::verbatim_strings(const Node& node, const Union<StringSet>& sets) {
  const auto set = std::ranges::find_if(sets, &StringSet::verbatim_keyword);
  if (set == sets.end()) return nullptr;
  VerbatimStrings& strings = graph_.verbatim[&node];
  strings.pointer = (*set)->verbatim_keyword->pointer();
  algebra_.work().spend(40 + strings.pointer.size());
  return &strings;
}

void GraphBuilder::fill_strings(Node& node, const Union<StringSet>& sets) {
  VerbatimStrings* const verbatim = verbatim_strings(node, sets);
  Names listed;
  std::vector<StringSet> patterns;
  const auto offer = [&](const StringSet& set) {
    if (set.only) {
      for (const std::string_view text : *set.only) {
        listed.push_back(text);
        if (verbatim) verbatim->listed.emplace_back(text, set.verbatim);
      }
      return;
    }
    // A mask walks the vocabulary once for each automaton, so fewer is quicker.
    StringSet* last = patterns.empty() ? nullptr : &patterns.back();
    if (last && last->pattern.length == set.pattern.length && last->except == set.except &&
        last->verbatim == set.verbatim) {
      if (regex::DfaPtr either =
              algebra_.automata().unite_if_cheap(last->pattern.dfa, set.pattern.dfa)) {
        last->pattern.dfa = std::move(either);
        return;
      }
    }
    patterns.push_back(set);
  };
  for (const Shared<StringSet>& set : sets) {
    if (set->claims.empty()) {
      offer(*set);
    } else {
      std::ranges::for_each(settle_claims(*set, algebra_.automata()), offer);
    }
  }
  for (const StringSet& set : patterns) {
    const StringRule* rule = string_rule(set.pattern, set.except);
    const std::uint64_t cost = rule->cost();
    if (cost == support::unbounded) continue;
    if (set.verbatim == Demand::no) {
      throw error_at(*set.verbatim_keyword,
                     "it can be negated only for the strings of an enum or const, and here others "
                     "would have to be absent from the document");
    }
    if (verbatim) add_once(set.verbatim == Demand::yes ? verbatim->copied : verbatim->free, rule);
    add_once(node.strings, rule);
    node.cost = std::min(node.cost, cost);
  }
  if (listed.empty()) return;
  if (verbatim) support::sort_and_deduplicate(verbatim->listed);
  support::sort_and_deduplicate(listed);
  node.literals = literal_set(listed);
  node.cost = std::min(node.cost, node.literals->cost());
}

GraphBuilder::RuleIds GraphBuilder::array_rules(const ArraySet& set) try {
  Formulas& formulas = algebra_.formulas();
  const std::vector<Containment> containments = binding_containments(set);
  ArrayRule::Shape shape{.positions = {},
                         .count = set.count,
                         .containments = {},
                         .is_unique = set.unique == Demand::yes};
  if (set.unique_keyword) shape.unique_pointer = set.unique_keyword->pointer();
  algebra_.work().spend(shape.unique_pointer.size() / 8);
  std::uint64_t fixed = set.prefix.size();
  for (const Containment& containment : containments) {
    fixed = std::max(fixed, containment.from);
    shape.containments.push_back(containment.count);
  }
  for (std::uint64_t index = 0; index <= fixed; ++index) {
    std::vector<Choice>& choices = shape.positions.emplace_back();
    for (std::uint32_t meets = 0; meets < 1U << containments.size(); ++meets) {
      algebra_.work().spend(10);
      FormulaId item = set.item(index);
      for (std::size_t i = 0; i < containments.size(); ++i) {
        const auto& [wanted, from, count] = containments[i];
        // An item that matches may go uncounted, unless there is a maximum to keep.
        if ((meets >> i & 1) != 0) {
          item = index >= from ? formulas.both(item, wanted) : FormulaId::nothing;
        } else if (index >= from && count.max != support::unbounded) {
          item = formulas.both(item, formulas.negation(wanted));
        }
      }
      choices.push_back({node_for(item), meets});
    }
  }
  return {
      inhabitation_.add(graph_.arrays.emplace_back(std::move(shape), algebra_.work()), set.unique)};
} catch (const support::Refusal& refusal) {
  if (!set.contains_keyword) throw;
  throw error_at(*set.contains_keyword, refusal.what());
}

}  // namespace ferrule::schema
