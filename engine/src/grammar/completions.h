#pragma once

// The shortest texts that finish each rule from each place. They tell a live reading from a dead
// end, and give a budget its reserve. With greedy terminals they depend on the context, and one
// that is longer is still worth keeping if it ends in a context that allows more.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "grammar/lexer.h"
#include "grammar/network.h"
#include "support/arena.h"

namespace ferrule::grammar {

/// Two texts joined, or else the ending of a terminal. Null is the empty text.
struct Text {
  const Text* first = nullptr;
  const Text* second = nullptr;
  LexState state = none;
  Context context = 0;
};

void spell(const Text* text, const Lexer& lexer, std::string& out);

/// A text, and the context after it.
struct Completion {
  Context context = 0;
  std::uint64_t bytes = 0;
  const Text* text = nullptr;
};

/// None of them beats another, by being as short and ending in a context that allows as much.
using ParetoSet = std::vector<Completion>;

/// Adds `first` and then `second` to `best`, and drops those that it beats, unless one is as good.
/// Returns whether it did.
bool offer(ParetoSet& best, const Completion& first, const Completion& second, const Lexer& lexer,
           support::Arena& arena);

class Completions {
 public:
  Completions(const Productions& productions, const Lexer& lexer, const Network& network);

  /// Empty if the rule cannot be finished.
  [[nodiscard]] std::span<const Completion> from(Dot dot, Context context) const {
    return rests_[dot * lexer_.context_count() + context];
  }

 private:
  void extend(ParetoSet& best, const Completion& before, Symbol terminal);
  ParetoSet gaps_from(Context context, const Productions& productions);
  bool improve(Dot dot, const Network& network);

  const Lexer& lexer_;
  support::Work& work_;
  support::Arena arena_;
  /// By context and terminal, with any ignored text before it.
  std::vector<std::vector<ParetoSet>> terminals_;
  std::vector<ParetoSet> rests_;
};

}  // namespace ferrule::grammar
