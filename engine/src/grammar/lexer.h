#pragma once

// The automata of all terminals, with greed built in.
//
// A greedy terminal may end only where the text after it does not give it a longer match. So its
// automaton runs on as a *watcher* over the terminals that follow, and kills the reading if it
// accepts again. The watchers that are alive between two terminals are a *context*. A state here is
// a terminal's own state together with the watchers, so the rest of the engine sees greed only as
// the context in which a terminal starts and the one in which it ends. Without greed there is one.

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "grammar/productions.h"

namespace ferrule::grammar {

using LexState = std::uint32_t;
/// Zero has no watchers.
using Context = std::uint32_t;

class Lexer {
 public:
  /// The shortest way for a terminal to end in one context.
  struct Ending {
    Context context;
    std::uint32_t bytes;
    std::uint8_t first_byte = 0;
  };

  struct State {
    std::uint32_t terminal;
    /// The context that follows, if the terminal may end here.
    Context exit = none;
    /// Each leads to a state that has an ending.
    Arcs arcs{};
    std::vector<Ending> endings{};
  };

  explicit Lexer(const Productions& productions);

  [[nodiscard]] const State& operator[](LexState state) const { return states_[state]; }
  [[nodiscard]] std::size_t context_count() const { return entries_.size(); }
  /// It has read nothing, so it is no exit. A schema's has no arcs, and ends in context zero.
  [[nodiscard]] LexState entry(std::uint32_t terminal, Context context) const {
    return entries_[context][terminal];
  }
  /// Whether whatever may follow in `second` may follow in `first`.
  [[nodiscard]] bool allows_all_of(Context first, Context second) const;
  /// The bytes that some terminal can start with there.
  [[nodiscard]] const ByteSet& first_bytes_in(Context context) const {
    return context_bytes_[context];
  }
  [[nodiscard]] const ByteSet& first_bytes_of(std::uint32_t terminal) const {
    return terminal_bytes_[terminal];
  }

  /// Appends the text of an ending.
  void spell(LexState state, Context context, std::string& text) const;
  /// Every byte that `spell` may write.
  [[nodiscard]] const ByteSet& spelled_bytes() const { return spelled_bytes_; }

 private:
  class Builder;

  [[nodiscard]] const Ending* ending(LexState state, Context context) const;
  void find_endings(support::Work& work);
  void choose_first_bytes();
  void find_first_bytes();

  const std::vector<Terminal>& terminals_;
  std::vector<State> states_;
  /// By context.
  std::vector<std::vector<LexState>> entries_;
  std::vector<std::vector<std::uint32_t>> watchers_;
  std::vector<ByteSet> context_bytes_;
  std::vector<ByteSet> terminal_bytes_;
  ByteSet spelled_bytes_;
};

}  // namespace ferrule::grammar
