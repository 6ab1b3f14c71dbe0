#pragma once

// What tokens do to one terminal, whatever rule it stands in.
//
// A *frontier* is a set of nodes in the vocabulary's trie: the tokens beneath them, with the bytes
// above already read. From a lexer state, each such token dies, or ends inside the terminal, or
// passes its end. Those of the last kind make a new frontier, for whichever terminal comes next. So
// the trie is walked once for each frontier and state, and a mask only has to combine the results.

#include <span>
#include <unordered_map>
#include <vector>

#include "grammar/grammar.h"
#include "mask/token_index.h"
#include "mask/token_set.h"
#include "support/hash.h"

namespace ferrule::mask {

struct Frontier;

struct Reach {
  struct Inside {
    grammar::LexState state;
    TokenSet tokens;
  };
  struct Exit {
    grammar::Context context;
    Frontier* rest;

    auto operator<=>(const Exit&) const = default;
  };

  std::vector<Inside> inside;
  std::vector<Exit> exits;
};

struct Frontier {
  std::span<const std::uint32_t> nodes;
  grammar::ByteSet first_bytes;
  /// It grows from a frontier to the next.
  std::uint16_t least_depth = UINT16_MAX;
  std::unordered_map<grammar::LexState, Reach> reaches;
};

/// Not thread-safe.
class TokenReaches {
 public:
  TokenReaches(const TokenIndex& index, const grammar::Grammar& grammar)
      : index_(index), grammar_(grammar) {}

  Frontier& whole_tokens() { return frontier_of({index_.trie().index_of(index_.tokens())}); }
  const Reach& reach(Frontier& frontier, grammar::LexState state);

  /// Roughly what it holds.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }
  /// Ends the life of every frontier and reach.
  void clear();

 private:
  class Walk;

  Frontier& frontier_of(std::vector<std::uint32_t> nodes);

  const TokenIndex& index_;
  const grammar::Grammar& grammar_;
  std::unordered_map<std::vector<std::uint32_t>, Frontier, support::RangeHash> frontiers_;
  std::size_t bytes_ = 0;
};

}  // namespace ferrule::mask
