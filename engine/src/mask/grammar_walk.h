#pragma once

#include <span>

#include "grammar/recognizer.h"
#include "mask/bits.h"
#include "mask/token_trie.h"

namespace ferrule::mask {

/// Sets the bit of each token beneath a node that a cursor can read, and that `allows`. It is
/// the slow and simple way to a mask.
template <class Allows>
struct GrammarWalk {
  const TokenTrie& trie;
  grammar::Recognizer& recognizer;
  std::span<MaskWord> mask;
  support::Arena& arena;
  const Allows& allows;

  /// `skips_strings` leaves out the tokens that stay within a string of the cursor's lone value.
  void descend(const TokenTrie::Node& node, const grammar::Cursor& cursor,
               bool skips_strings = false) const {
    skips_strings = skips_strings && cursor.reading == nullptr;
    const bool is_in_string = skips_strings && cursor.strands->value.phase == json::Phase::string;
    for (std::size_t i = 0; i < node.child_count; ++i) {
      const TokenTrie::Node& child = trie.children(node)[i];
      const std::uint8_t byte = trie.labels(node)[i];
      if (!is_in_string || byte == '"' || child.has_any(kind::quote))
        enter(child, byte, cursor, skips_strings);
    }
  }

  void enter(const TokenTrie::Node& node, std::uint8_t byte, grammar::Cursor cursor,
             bool skips_strings = false) const {
    const support::Arena::Scope trial(arena);
    if (!recognizer.advance(cursor, byte, arena)) return;
    if (node.own_end > node.begin && allows(cursor)) {
      for (const std::uint32_t id : trie.ids(node.begin, node.own_end)) set_bit(mask, id);
    }
    descend(node, cursor, skips_strings);
  }
};

}  // namespace ferrule::mask
