#pragma once

// What the tokens do in one state of a string's automaton.
//
// The answer leaves out the string's length, so that every position in it, and every schema with
// the same pattern, shares one. In its place each token has a need: the characters that it writes
// plus the fewest that must follow. A token is allowed if its need fits under `maxLength`.

#include <array>
#include <cstdint>
#include <vector>

#include "json/string_decoder.h"
#include "mask/bits.h"
#include "mask/token_trie.h"
#include "regex/language.h"
#include "support/hash.h"

namespace ferrule::mask {

class TokenIndex;

/// Asks about the texts beneath `node`, whose bytes have brought the string to this point.
struct StringQuery {
  using Key = std::array<std::uint64_t, 5>;

  const TokenTrie::Node& node;
  const regex::Language& language;
  regex::State state;
  std::uint64_t written;
  json::StringDecoder decoder;
  /// Whether the tokens that stay inside may be left out.
  bool only_exits;

  /// Whether the maximum is near enough to bar some token, so that needs must be worked out.
  [[nodiscard]] bool wants_needs() const {
    const regex::Dfa& dfa = language.dfa();
    return dfa.accepts_everything() ||
           language.length().max - written <= node.height + dfa.farthest();
  }
  /// Whether needs cannot express the bounds, so that the answer holds for this length alone.
  [[nodiscard]] bool is_tied_to_length() const {
    return language.minimum_matters() && written < language.length().min;
  }
  [[nodiscard]] Key key(const TokenTrie& trie) const;
};

struct StringTokens {
  /// Tokens whose need is their count of characters plus `distance`.
  struct Layer {
    std::uint32_t distance;
    Bits bits;
  };

  /// A token that closes the string, after writing `chars` characters.
  struct Exit {
    std::uint32_t id;
    std::uint32_t item;
    std::uint32_t chars;
  };

  /// The exits up to `end` that go on with one remainder.
  struct ExitGroup {
    std::uint32_t remainder;
    std::uint32_t end;
  };

  /// The tokens that stay inside: many in layers, and the rest in order of need. Without
  /// `wants_needs`, every distance is zero and `needs` is empty.
  std::vector<Layer> layers;
  std::vector<std::uint32_t> ids;
  std::vector<std::uint32_t> needs;

  std::vector<Exit> exits;
  std::vector<ExitGroup> groups;

  [[nodiscard]] std::size_t bytes() const;
};

StringTokens find_string_tokens(const TokenIndex& index, const StringQuery& query);

}  // namespace ferrule::mask
