#pragma once

// What tokens do to one rule, whatever it stands in.
//
// From a frontier and a dot, each token dies, or ends inside the rule, or passes its end. That is
// worked out once, from the reaches of the rule's terminals and of the rules inside it. A mask then
// needs only those of the items in hand, and of the outer items that a token can return to. Without
// this, each new place in an expression would parse every row of stars and dashes again.
//
// A token that the rule could finish may still be a dead end further out, where greed is involved.
// So a reach lists the contexts in which it counts on ending, and serves only where each is alive.

#include <array>
#include <unordered_map>
#include <vector>

#include "grammar/recognizer.h"
#include "mask/grammar_reserves.h"
#include "mask/token_reach.h"

namespace ferrule::mask {

struct RuleReach {
  TokenSet tokens{};
  /// For each context in which it counts on ending, the longest rest that a token leaves.
  std::vector<grammar::Rest> rests{};
  std::vector<Reach::Exit> exits{};
  /// A token could enter a JSON value, and only the whole chart can follow that.
  bool meets_schema = false;
};

/// Not thread-safe.
class RuleReaches {
 public:
  RuleReaches(const TokenIndex& index, const grammar::Grammar& grammar,
              grammar::Recognizer& recognizer, GrammarReserves& reserves);

  /// Adds the tokens that `reading` can go on with to `mask`. Returns a length that no completion
  /// after one of them exceeds.
  std::uint64_t add_tokens(const grammar::Reading& reading, std::span<MaskWord> mask,
                           support::Arena& arena);

 private:
  class Search;

  const RuleReach& reach(Frontier& frontier, grammar::Context context, grammar::Dot dot);

  const TokenIndex& index_;
  const grammar::Grammar& grammar_;
  grammar::Recognizer& recognizer_;
  GrammarReserves& reserves_;
  TokenReaches terminals_;
  std::unordered_map<std::array<std::uintptr_t, 3>, RuleReach, support::RangeHash> rules_;
  std::size_t bytes_ = 0;
};

}  // namespace ferrule::mask
