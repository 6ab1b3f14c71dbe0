// An Earley parser whose sets are interned, so that parsing builds an automaton as it goes.
//
// An item is a *dot*, which is a place in a rule, and an *origin*, which is where that rule began.
// In a textbook parser the origin is a position in the input. Here it is the id of a set, so a set
// does not depend on where it occurs, and `after` can cache the set that follows it on each symbol.
// With the rule `p: "(" p ")" | "x"`, the text ((x) passes through these sets:
//
//   set   after   item                origin
//   0             . p                 none
//   1     (       p: "(" . p ")"      0
//   2     ((      p: "(" . p ")"      1
//   3     ((x     p: "(" p . ")"      1
//   4     ((x)    p: "(" p . ")"      0
//
// The text (x also leads to set 4. Predicted items, such as `p: . "x"`, are not stored in a set.
// They follow from its dots alone, so they are kept in a Shape, which sets 1 and 2 share.
//
// The chart also finds the shortest text that finishes the output, by dynamic programming. A
// Subproblem is what is left once a symbol that began at some set has ended. For "x" at set 2, the
// shape says that ")" finishes the enclosing rule. That rule began at set 1, which leaves the
// subproblem of p at set 1, and so on outwards. The solution is "))". Solutions for rules are
// memoised in their sets, so a deeply nested output does not climb the whole way again. A
// subproblem includes the lexer's context (see lexer.cpp), because a greedy terminal limits what
// may follow it.
//
// The invariant is that the items of a set never change, and that their origins are older sets. So
// a cached successor or solution stays true, and a chain of subproblems always ends.

#include "grammar/chart.h"

#include <map>
#include <set>
#include <unordered_set>
#include <utility>

#include "support/sorted.h"

namespace ferrule::grammar {
namespace {

std::uint64_t pair_of(std::uint32_t high, std::uint32_t low) {
  return std::uint64_t{high} << 32 | low;
}

}  // namespace

std::span<const Chart::Move> Chart::Shape::moves_on(Symbol symbol) const {
  return std::ranges::equal_range(moves, symbol, {}, &Move::symbol);
}

std::span<const Item> Chart::Set::items_at(Dot dot) const {
  return std::ranges::equal_range(items, dot, {}, dot_of);
}

Chart::Chart(const Grammar& grammar) : grammar_(grammar), network_(grammar.network) {
  set_of({item_of(network_.start(), none)});
}

SetId Chart::set_of(std::vector<Item> items) {
  support::sort_and_deduplicate(items);
  const auto [entry, is_new] = set_ids_.try_emplace(std::move(items), sets_.size());
  if (!is_new) return entry->second;
  Set& set = sets_.emplace_back(Set{.items = entry->first});
  std::vector<Dot> dots;
  for (const Item item : set.items) {
    if (dots.empty() || dots.back() != dot_of(item)) dots.push_back(dot_of(item));
    set.is_complete |= origin_of(item) == none && network_[dot_of(item)].is_final;
  }
  set.shape = &shape_of(std::move(dots));
  bytes_ += 2 * sizeof(Set) + set.items.size_bytes();
  return entry->second;
}

Chart::Shape& Chart::shape_of(std::vector<Dot> dots) {
  const auto [entry, is_new] = shapes_.try_emplace(std::move(dots));
  Shape& shape = entry->second;
  if (!is_new) return shape;
  shape.dots = entry->first;
  const auto add_moves = [&](Dot dot, Dot source) {
    for (const auto& [symbol, target] : network_[dot].edges)
      shape.moves.push_back({symbol, source, target});
  };
  for (const Dot dot : shape.dots) add_moves(dot, dot);
  std::set<Symbol> predicted;
  shape.terminals = grammar_.productions.ignored;
  // Earley's prediction step. The list of moves grows as the loop reads it.
  for (std::size_t i = 0; i < shape.moves.size(); ++i) {
    const Symbol symbol = shape.moves[i].symbol;
    if (network_.is_terminal(symbol)) {
      shape.terminals.push_back(symbol);
    } else if (predicted.insert(symbol).second) {
      add_moves(network_.start_of(symbol), none);
    }
  }
  support::sort_and_deduplicate(shape.terminals);
  std::ranges::stable_sort(shape.moves, {}, &Move::symbol);
  bytes_ += sizeof(Shape) + shape.moves.size() * 2 * sizeof(Move);
  return shape;
}

/// Earley's scan of `first`, and then the completion of each rule that ends as a result.
std::vector<Item> Chart::items_after(SetId set, Symbol first) {
  std::vector<Item> items;
  std::vector<std::pair<Symbol, SetId>> ended{{first, set}};
  std::unordered_set<std::uint64_t> seen;
  const auto add = [&](Dot dot, SetId origin) {
    const Network::State& state = network_[dot];
    // An item that can read no more is kept only if it marks the end of the outermost rule.
    if (!state.edges.empty() || origin == none) items.push_back(item_of(dot, origin));
    if (state.is_final && origin != none && seen.insert(pair_of(state.rule, origin)).second)
      ended.emplace_back(state.rule, origin);
  };
  while (!ended.empty()) {
    const auto [symbol, from] = ended.back();
    ended.pop_back();
    for (const Move& move : sets_[from].shape->moves_on(symbol)) {
      if (move.source == none) add(move.target, from);
      for (const Item item : sets_[from].items_at(move.source)) add(move.target, origin_of(item));
    }
  }
  return items;
}

SetId Chart::after(SetId set, Symbol symbol) {
  auto& successors = sets_[set].successors;
  const auto known = std::ranges::find(successors, symbol, &std::pair<Symbol, SetId>::first);
  if (known != successors.end()) return known->second;
  std::vector<Item> items = items_after(set, symbol);
  // An ignored terminal may also leave every item where it was.
  if (std::ranges::count(grammar_.productions.ignored, symbol) > 0) {
    items.insert(items.end(), sets_[set].items.begin(), sets_[set].items.end());
  }
  bytes_ += 2 * sizeof(successors.front());
  return successors.emplace_back(symbol, set_of(std::move(items))).second;
}

SetId Chart::unite(SetId first, SetId second) {
  if (first == second) return first;
  std::vector<Item> items;
  std::ranges::set_union(sets_[first].items, sets_[second].items, std::back_inserter(items));
  return set_of(std::move(items));
}

const std::vector<Chart::Exit>& Chart::exits_of(Shape& shape, Symbol symbol, Context context) {
  const auto [entry, is_new] = shape.exits.try_emplace(pair_of(symbol, context));
  if (!is_new) return entry->second;
  std::map<Dot, ParetoSet> by_dot;
  if (symbol == none || std::ranges::count(grammar_.productions.ignored, symbol) > 0) {
    for (const Dot dot : shape.dots)
      std::ranges::copy(grammar_.completions.from(dot, context), std::back_inserter(by_dot[dot]));
  }
  // Climbs through the predicted rules that start with the symbol, shortest texts first.
  std::map<Symbol, ParetoSet> by_rule;
  std::multimap<std::uint64_t, std::pair<Symbol, Completion>> pending{
      {0, {symbol, {.context = context}}}};
  while (!pending.empty()) {
    const auto [ended, before] = pending.extract(pending.begin()).mapped();
    for (const Move& move : shape.moves_on(ended)) {
      const Symbol rule = network_[move.target].rule;
      ParetoSet& best = move.source == none ? by_rule[rule] : by_dot[move.source];
      for (const Completion& rest : grammar_.completions.from(move.target, before.context)) {
        if (!offer(best, before, rest, grammar_.lexer, arena_)) continue;
        bytes_ += sizeof(Text);
        if (move.source == none) pending.insert({best.back().bytes, {rule, best.back()}});
      }
    }
  }
  for (const auto& [dot, best] : by_dot) {
    for (const Completion& completion : best) entry->second.push_back({dot, completion});
  }
  bytes_ += (entry->second.size() + 2) * sizeof(Exit);
  return entry->second;
}

const Chart::Solution* Chart::memoised(const Subproblem& problem) const {
  static constexpr Solution nothing_left{.rest = {.bytes = 0}};
  if (problem.set == none) return &nothing_left;
  for (const auto& [solved, solution] : sets_[problem.set].solutions) {
    if (solved == problem) return &solution;
  }
  return nullptr;
}

/// Empty if other subproblems must be solved first, which it adds to `unsolved_`.
std::optional<Chart::Solution> Chart::try_solving(const Subproblem& problem) {
  const Set& set = sets_[problem.set];
  Solution best;
  const std::size_t open = unsolved_.size();
  for (const auto& [dot, completion] : exits_of(*set.shape, problem.symbol, problem.context)) {
    for (const Item item : set.items_at(dot)) {
      const Subproblem then{origin_of(item), network_[dot].rule, completion.context};
      const Solution* rest = memoised(then);
      if (rest == nullptr) {
        unsolved_.push_back(then);
      } else if (const std::uint64_t bytes = support::add(completion.bytes, rest->rest.bytes);
                 bytes < best.rest.bytes) {
        best = {{bytes, then.set == none ? completion.context : rest->rest.context},
                completion.text,
                then};
      }
    }
  }
  return unsolved_.size() == open ? std::optional(best) : std::nullopt;
}

Chart::Solution Chart::finish(const Subproblem& problem) {
  while (true) {
    if (const std::optional<Solution> solution = try_solving(problem)) return *solution;
    while (!unsolved_.empty()) {
      const Subproblem next = unsolved_.back();
      if (memoised(next) != nullptr) {
        unsolved_.pop_back();
      } else if (const std::optional<Solution> solution = try_solving(next)) {
        bytes_ += sizeof(Subproblem) + sizeof(Solution);
        sets_[next.set].solutions.emplace_back(next, *solution);
      }
    }
  }
}

Rest Chart::rest(SetId set, Symbol symbol, Context context) {
  const Subproblem problem{set, symbol, context};
  if (network_.is_terminal(symbol) || symbol == none) return finish(problem).rest;
  if (const Solution* known = memoised(problem)) return known->rest;
  bytes_ += sizeof(Subproblem) + sizeof(Solution);
  const Solution solution = finish(problem);
  return sets_[set].solutions.emplace_back(problem, solution).second.rest;
}

void Chart::spell_finish(SetId set, Symbol terminal, Context context, std::string& text) {
  for (Solution solution = finish({set, terminal, context}); solution.rest.bytes > 0;
       solution = *memoised(solution.then)) {
    spell(solution.text, grammar_.lexer, text);
  }
}

}  // namespace ferrule::grammar
