// A mask is composed from the reaches of the terminals that a token could touch, and then kept for
// its reading. The recogniser itself walks the trie only where that cannot tell: into and out of a
// JSON value, and near the end of a budget.

#include "mask/grammar_masks.h"

#include <array>
#include <unordered_set>

#include "json/recognizer.h"
#include "mask/budget_filter.h"
#include "mask/kernels.h"
#include "mask/walker.h"

namespace ferrule::mask {
namespace {

using grammar::Cursor;
using grammar::Reading;
using grammar::SetId;
using grammar::Strand;
using support::Arena;
using support::unbounded;
using Node = TokenTrie::Node;

constexpr std::size_t max_mask_bytes = std::size_t{8} << 20;
constexpr std::size_t max_reach_bytes = std::size_t{24} << 20;

/// Sets the bit of each token beneath a node that a cursor can read, and that `allows`.
template <class Allows>
struct TrieWalk {
  const TokenTrie& trie;
  grammar::Recognizer& recognizer;
  std::span<MaskWord> mask;
  Arena& arena;
  const Allows& allows;

  /// `skips_strings` leaves out the tokens that stay within a string of the cursor's lone value.
  void descend(const Node& node, const Cursor& cursor, bool skips_strings = false) const {
    skips_strings = skips_strings && cursor.reading == nullptr;
    const bool is_in_string = skips_strings && cursor.strands->value.phase == json::Phase::string;
    for (std::size_t i = 0; i < node.child_count; ++i) {
      const Node& child = trie.children(node)[i];
      const std::uint8_t byte = trie.labels(node)[i];
      if (!is_in_string || byte == '"' || child.has_any(kind::quote))
        enter(child, byte, cursor, skips_strings);
    }
  }

  void enter(const Node& node, std::uint8_t byte, Cursor cursor, bool skips_strings = false) const {
    const Arena::Scope trial(arena);
    if (!recognizer.advance(cursor, byte, arena)) return;
    if (node.own_end > node.begin && allows(cursor)) {
      for (const std::uint32_t id : trie.ids(node.begin, node.own_end)) set_bit(mask, id);
    }
    descend(node, cursor, skips_strings);
  }
};

}  // namespace

class GrammarMasks::Composer {
 public:
  Composer(GrammarMasks& masks, Mask& mask, Arena& arena)
      : masks_(masks),
        lexer_(masks.grammar_.lexer),
        chart_(masks.recognizer_.chart()),
        mask_(mask),
        arena_(arena) {}

  void run(const Reading& reading) {
    Frontier& tokens = masks_.reaches_.whole_tokens();
    for (const auto& [state, set] : reading.threads) follow(tokens, state, set);
    for (const auto& [context, set] : reading.gaps) pending_.push_back({&tokens, context, set});
    while (!pending_.empty()) {
      const Gap gap = pending_.back();
      pending_.pop_back();
      start_terminals(gap);
    }
  }

 private:
  struct Gap {
    Frontier* frontier;
    grammar::Context context;
    SetId set;
  };

  void follow(Frontier& frontier, grammar::LexState from, SetId set) {
    const Reach& reach = masks_.reaches_.reach(frontier, from);
    for (const auto& [state, tokens] : reach.inside) {
      const std::uint64_t bytes = masks_.recognizer_.bytes_to_finish({state, set});
      if (bytes == unbounded) continue;
      mask_.most_bytes = std::max(mask_.most_bytes, bytes);
      tokens.add_to(mask_.bits);
    }
    for (const auto& [context, rest] : reach.exits) {
      const SetId next = chart_.after(set, lexer_[from].terminal);
      if (seen_.insert({reinterpret_cast<std::uintptr_t>(rest), context, next}).second)
        pending_.push_back({rest, context, next});
    }
  }

  void start_terminals(const Gap& gap) {
    for (const grammar::Symbol terminal : chart_.expected(gap.set)) {
      if ((lexer_.first_bytes_of(terminal) & gap.frontier->first_bytes).none()) continue;
      if (masks_.grammar_.productions.terminals[terminal].schema) {
        open_value(gap, terminal);
      } else {
        follow(*gap.frontier, lexer_.entry(terminal, gap.context), gap.set);
      }
    }
  }

  void open_value(const Gap& gap, grammar::Symbol terminal) {
    if (chart_.bytes_to_finish(gap.set, terminal, 0) == unbounded) return;
    const Arena::Scope scope(arena_);
    const Strand value{
        .value = json::start(*masks_.grammar_.productions.terminals[terminal].schema->root, arena_),
        .after = chart_.after(gap.set, terminal)};
    const auto allows = [&](const Cursor& cursor) {
      mask_.most_bytes = std::max(mask_.most_bytes, masks_.reserves_.most_bytes(cursor, arena_));
      return true;
    };
    const TokenTrie& trie = masks_.index_.trie();
    const TrieWalk<decltype(allows)> walk{trie, masks_.recognizer_, mask_.bits, arena_, allows};
    for (const std::uint32_t index : gap.frontier->nodes) {
      for (std::size_t i = 0; i < trie[index].child_count; ++i) {
        const std::uint8_t byte = trie.labels(trie[index])[i];
        if (lexer_.first_bytes_of(terminal)[byte])
          walk.enter(trie.children(trie[index])[i], byte, {.strands = &value});
      }
    }
  }

  GrammarMasks& masks_;
  const grammar::Lexer& lexer_;
  grammar::Chart& chart_;
  Mask& mask_;
  Arena& arena_;
  std::vector<Gap> pending_;
  std::unordered_set<std::array<std::uintptr_t, 3>, support::RangeHash> seen_;
};

GrammarMasks::GrammarMasks(const TokenIndex& index, const grammar::Grammar& grammar,
                           grammar::Recognizer& recognizer, GrammarReserves& reserves)
    : index_(index),
      grammar_(grammar),
      recognizer_(recognizer),
      reserves_(reserves),
      reaches_(index, grammar) {}

const GrammarMasks::Mask& GrammarMasks::mask_of(const Reading& reading, Arena& arena) {
  if (const auto known = masks_.find(&reading); known != masks_.end()) return known->second;
  if (masks_.size() * index_.words() * sizeof(MaskWord) > max_mask_bytes) masks_.clear();
  if (reaches_.bytes() > max_reach_bytes) reaches_.clear();
  Mask mask{.bits = Bits(index_.words())};
  Composer(*this, mask, arena).run(reading);
  return masks_[&reading] = std::move(mask);
}

void GrammarMasks::add(const Cursor& cursor, std::uint64_t tokens_left, std::span<MaskWord> mask,
                       Arena& arena) {
  grammar::any_strand(cursor, [&](const Strand& strand) {
    strand.reading ? add_reading(*strand.reading, tokens_left, mask, arena)
                   : add_value(strand, tokens_left, mask, arena);
    return false;
  });
}

void GrammarMasks::add_reading(const Reading& reading, std::uint64_t tokens_left,
                               std::span<MaskWord> mask, Arena& arena) {
  const Mask& free = mask_of(reading, arena);
  if (tokens_left == unbounded || reserves_.surely_fits(free.most_bytes, tokens_left))
    return add_common(mask, free.bits, free.bits);
  const auto allows = [&](const Cursor& cursor) {
    return reserves_.fits(cursor, tokens_left, arena);
  };
  TrieWalk<decltype(allows)>{index_.trie(), recognizer_, mask, arena, allows}.descend(
      index_.tokens(), {.reading = &reading});
}

void GrammarMasks::add_value(const Strand& value, std::uint64_t tokens_left,
                             std::span<MaskWord> mask, Arena& arena) {
  const Arena::Scope scope(arena);
  Bits inside(index_.words());
  ExitMemo exits;
  Walker(index_, inside, exits, arena).fill(value.value);
  if (tokens_left != unbounded) {
    ClosingMemo closing;
    clear_over_budget({index_, reserves_.left_for_value(value, tokens_left)}, value.value, inside,
                      closing, arena);
  }
  add_common(mask, inside, inside);

  const auto allows = [&](const Cursor& cursor) {
    return tokens_left == unbounded || reserves_.fits(cursor, tokens_left, arena);
  };
  const Strand alone{.value = value.value, .after = value.after};
  TrieWalk<decltype(allows)>{index_.trie(), recognizer_, mask, arena, allows}.descend(
      index_.tokens(), {.strands = &alone}, /*skips_strings=*/true);
}

}  // namespace ferrule::mask
