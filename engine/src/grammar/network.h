#pragma once

#include <cstdint>
#include <vector>

#include "grammar/lexer.h"
#include "grammar/productions.h"

namespace ferrule::grammar {

/// Terminals come first, and then rules.
using Symbol = std::uint32_t;
/// A place within a rule.
using Dot = std::uint32_t;

/// A recursive transition network: the rules as automata over symbols. A symbol that may be empty
/// can also be stepped over, so an edge always reads at least one byte.
class Network {
 public:
  struct Edge {
    Symbol symbol;
    Dot target;
  };

  struct State {
    /// `none` for the two states around the start rule.
    Symbol rule;
    bool is_final = false;
    std::vector<Edge> edges{};
  };

  Network(const Productions& productions, const Lexer& lexer);

  [[nodiscard]] const State& operator[](Dot dot) const { return states_[dot]; }
  [[nodiscard]] std::size_t size() const { return states_.size(); }
  [[nodiscard]] bool is_terminal(Symbol symbol) const { return symbol < terminal_count_; }
  [[nodiscard]] Dot start_of(Symbol rule) const { return starts_[rule - terminal_count_]; }
  /// Before the start rule.
  [[nodiscard]] Dot start() const { return start_; }
  /// At least the bytes that can come next.
  [[nodiscard]] const ByteSet& bytes_after(Symbol terminal) const { return bytes_after_[terminal]; }

 private:
  class Builder;

  void find_bytes_after(const Productions& productions, const Lexer& lexer);

  std::uint32_t terminal_count_;
  std::vector<State> states_;
  std::vector<Dot> starts_;
  Dot start_ = 0;
  std::vector<ByteSet> bytes_after_;
};

}  // namespace ferrule::grammar
