// A mask is composed from reaches, and then kept for its reading. The recogniser itself walks the
// trie only where they cannot tell: into and out of a JSON value, and near the end of a budget.

#include "mask/grammar_masks.h"

#include <algorithm>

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

void remove_bits(std::span<MaskWord> mask, const Bits& bits) {
  for (std::size_t word = 0; word < mask.size(); ++word) mask[word] &= ~bits[word];
}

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

void GrammarMasks::fill(const Cursor& cursor, std::span<MaskWord> mask, Arena& arena) {
  std::ranges::fill(mask, 0);
  Limit none{unbounded};
  add(cursor, none, mask, arena);
}

void GrammarMasks::narrow(const Cursor& cursor, std::uint64_t tokens_left, std::span<MaskWord> mask,
                          Arena& arena) {
  Limit limit{tokens_left};
  remove_bits(mask, index_.text_tokens());
  add(cursor, limit, mask, arena);
  const bool has_several_strands = cursor.strands && (cursor.reading || cursor.strands->next);
  if (!limit.is_near || !has_several_strands) return;
  // A token can join readings. Theirs is then the completion of fewest bytes, perhaps of more
  // tokens.
  remove_bits(mask, index_.text_tokens());
  walk(cursor, limit, mask, arena);
}

void GrammarMasks::add(const Cursor& cursor, Limit& limit, std::span<MaskWord> mask, Arena& arena) {
  grammar::any_strand(cursor, [&](const Strand& strand) {
    strand.reading ? add_reading(*strand.reading, limit, mask, arena)
                   : add_value(strand, limit, mask, arena);
    return false;
  });
}

void GrammarMasks::add_reading(const Reading& reading, Limit& limit, std::span<MaskWord> mask,
                               Arena& arena) {
  const Mask& free = mask_of(reading, arena);
  if (limit.tokens_left == unbounded || reserves_.surely_fits(free.most_bytes, limit.tokens_left))
    return add_bits(mask, free.bits);
  walk({.reading = &reading}, limit, mask, arena);
}

void GrammarMasks::add_value(const Strand& value, Limit& limit, std::span<MaskWord> mask,
                             Arena& arena) {
  const Arena::Scope scope(arena);
  Bits inside(index_.words());
  ExitMemo exits;
  Walker(index_, inside, exits, arena).fill(value.value);
  if (limit.tokens_left != unbounded) {
    ClosingMemo closing;
    clear_over_budget({index_, reserves_.left_for_value(value, limit.tokens_left)}, value.value,
                      inside, closing, arena);
  }
  add_bits(mask, inside);
  const Strand alone{.value = value.value, .after = value.after};
  walk({.strands = &alone}, limit, mask, arena, /*skips_strings=*/true);
}

void GrammarMasks::walk(const Cursor& cursor, Limit& limit, std::span<MaskWord> mask, Arena& arena,
                        bool skips_strings) {
  const auto allows = [&](const Cursor& next) {
    if (limit.tokens_left == unbounded) return true;
    limit.is_near = limit.is_near || !reserves_.readings_surely_fit(next, limit.tokens_left);
    return reserves_.fits(next, limit.tokens_left, arena);
  };
  GrammarWalk<decltype(allows)>{index_.trie(), recognizer_, mask, arena, allows}.descend(
      index_.tokens(), cursor, skips_strings);
}

}  // namespace ferrule::mask
