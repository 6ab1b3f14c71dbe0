// A mask is composed from reaches, and then kept for its reading. The recogniser itself walks the
// trie only where they cannot tell: into and out of a JSON value, and near the end of a budget.

#include "mask/grammar_masks.h"

#include "mask/budget_filter.h"
#include "mask/grammar_walk.h"
#include "mask/kernels.h"
#include "mask/walker.h"

namespace ferrule::mask {
namespace {

using grammar::Cursor;
using grammar::Reading;
using grammar::Strand;
using support::Arena;
using support::unbounded;

constexpr std::size_t max_mask_bytes = std::size_t{8} << 20;

}  // namespace

GrammarMasks::GrammarMasks(const TokenIndex& index, const grammar::Grammar& grammar,
                           grammar::Recognizer& recognizer, GrammarReserves& reserves)
    : index_(index),

      recognizer_(recognizer),
      reserves_(reserves),
      reaches_(index, grammar, recognizer, reserves) {}

const GrammarMasks::Mask& GrammarMasks::mask_of(const Reading& reading, Arena& arena) {
  if (const auto known = masks_.find(&reading); known != masks_.end()) return known->second;
  if (masks_.size() * index_.words() * sizeof(MaskWord) > max_mask_bytes) masks_.clear();
  Mask mask{.bits = Bits(index_.words())};
  mask.most_bytes = reaches_.add_tokens(reading, mask.bits, arena);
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
    return add_bits(mask, free.bits);
  const auto allows = [&](const Cursor& cursor) {
    return reserves_.fits(cursor, tokens_left, arena);
  };
  GrammarWalk<decltype(allows)>{index_.trie(), recognizer_, mask, arena, allows}.descend(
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
  add_bits(mask, inside);

  const auto allows = [&](const Cursor& cursor) {
    return tokens_left == unbounded || reserves_.fits(cursor, tokens_left, arena);
  };
  const Strand alone{.value = value.value, .after = value.after};
  GrammarWalk<decltype(allows)>{index_.trie(), recognizer_, mask, arena, allows}.descend(
      index_.tokens(), {.strands = &alone}, /*skips_strings=*/true);
}

}  // namespace ferrule::mask
