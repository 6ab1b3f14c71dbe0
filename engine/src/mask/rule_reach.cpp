#include "mask/rule_reach.h"

#include <map>
#include <tuple>
#include <utility>

#include "json/recognizer.h"
#include "mask/grammar_walk.h"
#include "support/sorted.h"

namespace ferrule::mask {
namespace {

using grammar::Context;
using grammar::Item;
using grammar::none;
using grammar::Rest;
using grammar::SetId;
using support::unbounded;

constexpr std::size_t max_reach_bytes = std::size_t{24} << 20;

}  // namespace

/// Follows tokens through the chart, until they end or leave its outermost rule.
class RuleReaches::Search {
 public:
  /// Where that rule is the start, and so a search may enter JSON values.
  struct Whole {
    std::span<MaskWord> mask;
    support::Arena& arena;
  };

  Search(RuleReaches& owner, const Whole* whole)
      : owner_(owner),
        lexer_(owner.grammar_.lexer),
        network_(owner.grammar_.network),
        chart_(owner.recognizer_.chart()),
        whole_(whole) {}

  void follow_terminal(Frontier& frontier, grammar::LexState from, SetId set) {
    const Reach& reach = owner_.terminals_.reach(frontier, from);
    for (const auto& [state, tokens] : reach.inside) {
      const Rest rest = owner_.recognizer_.rest({state, set});
      if (rest.bytes == unbounded) continue;
      note(rest);
      parts.push_back(&tokens);
    }
    for (const auto& [context, next] : reach.exits)
      arrive(*next, context, chart_.after(set, lexer_[from].terminal));
  }

  void start_terminals(Frontier& frontier, Context context, SetId set) {
    for (const grammar::Symbol terminal : chart_.expected(set)) {
      if ((lexer_.first_bytes_of(terminal) & frontier.first_bytes).none()) continue;
      if (!owner_.grammar_.productions.terminals[terminal].schema) {
        follow_terminal(frontier, lexer_.entry(terminal, context), set);
      } else if (whole_ != nullptr) {
        enter_value(frontier, terminal, set);
      } else {
        found.meets_schema = true;
      }
    }
  }

  /// The ways to one frontier are joined before it is left, or `-` and `--` could double them at
  /// each byte of a row of dashes.
  void arrive(Frontier& frontier, Context context, SetId set) {
    std::vector<Item>& items = pending_[{frontier.least_depth, &frontier, context}];
    items.insert(items.end(), chart_.items(set).begin(), chart_.items(set).end());
  }

  void finish() {
    while (!pending_.empty() && !found.meets_schema) {
      auto next = pending_.extract(pending_.begin());
      go_on(*std::get<1>(next.key()), std::get<2>(next.key()), std::move(next.mapped()));
    }
  }

  /// Its tokens are still in `parts`.
  RuleReach found;
  std::vector<const TokenSet*> parts;

 private:
  void note(const Rest& rest) {
    const auto known = std::ranges::find(found.rests, rest.context, &Rest::context);
    if (known == found.rests.end()) return found.rests.push_back(rest);
    known->bytes = std::max(known->bytes, rest.bytes);
  }

  void go_on(Frontier& frontier, Context context, std::vector<Item> items) {
    support::sort_and_deduplicate(items);
    bool has_left = false;
    std::erase_if(items, [&](Item item) {
      const grammar::Network::State& state = network_[grammar::dot_of(item)];
      // Nothing lies outside the start, so it keeps any ignored text after it.
      const bool leaves = state.rule != none && grammar::origin_of(item) == none && state.is_final;
      has_left |= leaves;
      return (leaves && state.edges.empty()) ||
             try_reach(owner_.reach(frontier, context, grammar::dot_of(item)), item);
    });
    if (has_left) leave(frontier, context);
    if (!items.empty()) start_terminals(frontier, context, chart_.set_of(std::move(items)));
  }

  void leave(Frontier& frontier, Context context) { found.exits.push_back({context, &frontier}); }

  /// Returns false, and takes no token, unless the reach serves for this item.
  bool try_reach(const RuleReach& inner, Item item) {
    if (inner.meets_schema) return false;
    const SetId origin = grammar::origin_of(item);
    const grammar::Symbol rule = network_[grammar::dot_of(item)].rule;
    for (const Rest& own : inner.rests) {
      const Rest outer =
          origin == none ? Rest{0, own.context} : chart_.rest(origin, rule, own.context);
      if (outer.bytes == unbounded) return false;
      note({support::add(own.bytes, outer.bytes), outer.context});
    }
    if (!inner.tokens.is_empty()) parts.push_back(&inner.tokens);
    for (const auto& [context, next] : inner.exits) {
      if (origin != none) {
        arrive(*next, context, chart_.after(origin, rule));
      } else {
        leave(*next, context);
      }
    }
    return true;
  }

  void enter_value(const Frontier& frontier, grammar::Symbol terminal, SetId set) {
    if (chart_.rest(set, terminal, 0).bytes == unbounded) return;
    support::Arena& arena = whole_->arena;
    const support::Arena::Scope scope(arena);
    const grammar::Strand value{
        .value = json::start(*owner_.grammar_.productions.terminals[terminal].schema->root, arena),
        .after = chart_.after(set, terminal)};
    const auto allows = [&](const grammar::Cursor& cursor) {
      note({.bytes = owner_.reserves_.most_bytes(cursor, arena)});
      return true;
    };
    const TokenTrie& trie = owner_.index_.trie();
    const GrammarWalk<decltype(allows)> walk{trie, owner_.recognizer_, whole_->mask, arena, allows};
    for (const std::uint32_t index : frontier.nodes) {
      for (std::size_t i = 0; i < trie[index].child_count; ++i) {
        const std::uint8_t byte = trie.labels(trie[index])[i];
        if (lexer_.first_bytes_of(terminal)[byte])
          walk.enter(trie.children(trie[index])[i], byte, {.strands = &value});
      }
    }
  }

  RuleReaches& owner_;
  const grammar::Lexer& lexer_;
  const grammar::Network& network_;
  grammar::Chart& chart_;
  const Whole* whole_;
  std::map<std::tuple<std::uint16_t, Frontier*, Context>, std::vector<Item>> pending_;
};

RuleReaches::RuleReaches(const TokenIndex& index, const grammar::Grammar& grammar,
                         grammar::Recognizer& recognizer, GrammarReserves& reserves)
    : index_(index),
      grammar_(grammar),
      recognizer_(recognizer),
      reserves_(reserves),
      terminals_(index, grammar) {}

/// It recurses no deeper than a token is long.
const RuleReach& RuleReaches::reach(Frontier& frontier, Context context, grammar::Dot dot) {
  const std::array<std::uintptr_t, 3> key{reinterpret_cast<std::uintptr_t>(&frontier), context,
                                          dot};
  if (const auto known = rules_.find(key); known != rules_.end()) return known->second;
  Search search(*this, nullptr);
  search.start_terminals(frontier, context,
                         recognizer_.chart().set_of({grammar::item_of(dot, none)}));
  search.finish();
  RuleReach& found = rules_[key] = std::move(search.found);
  found.tokens = TokenSet(std::move(search.parts), index_.words());
  support::sort_and_deduplicate(found.exits);
  bytes_ +=
      2 * sizeof(RuleReach) + found.tokens.bytes() + found.exits.capacity() * sizeof(Reach::Exit);
  return found;
}

std::uint64_t RuleReaches::add_tokens(const grammar::Reading& reading, std::span<MaskWord> mask,
                                      support::Arena& arena) {
  if (bytes_ + terminals_.bytes() > max_reach_bytes) {
    rules_.clear();
    terminals_.clear();
    bytes_ = 0;
  }
  const Search::Whole whole{mask, arena};
  Search search(*this, &whole);
  Frontier& tokens = terminals_.whole_tokens();
  for (const auto& [state, set] : reading.threads) search.follow_terminal(tokens, state, set);
  for (const auto& [context, set] : reading.gaps) search.arrive(tokens, context, set);
  search.finish();
  for (const TokenSet* part : search.parts) part->add_to(mask);
  std::uint64_t most_bytes = 0;
  for (const Rest& rest : search.found.rests) most_bytes = std::max(most_bytes, rest.bytes);
  return most_bytes;
}

}  // namespace ferrule::mask
