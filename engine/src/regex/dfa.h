#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>
#include <vector>

#include "regex/char_set.h"
#include "support/work.h"

namespace ferrule::regex {

using State = std::uint32_t;
using CharClass = std::uint32_t;

/// The state from which no text is accepted. Every other state of a Dfa can still accept.
constexpr State dead = 0;

/// A partition of the code points into classes that an automaton does not tell apart.
struct Alphabet {
  struct Interval {
    CharRange range;
    CharClass char_class;
  };

  /// In order. They cover every code point but the surrogates, which no valid text holds.
  std::vector<Interval> intervals;
  std::uint32_t class_count = 0;

  /// The intervals from the one that holds `code`, or that follows it.
  [[nodiscard]] std::span<const Interval> from(char32_t code) const {
    const auto last = [](const Interval& interval) { return interval.range.last; };
    return {std::ranges::lower_bound(intervals, code, {}, last), intervals.end()};
  }
};

/// A complete transition table, in any state of redundancy. State 0 must be a rejecting sink.
struct Table {
  Alphabet alphabet;
  std::vector<State> next;  // By state, then class.
  std::vector<bool> accepting;
  State start = dead;
};

/// An immutable, minimal automaton over code points.
class Dfa {
 public:
  Dfa(const Table& table, support::Work& work);

  [[nodiscard]] State start() const { return table_.start; }
  [[nodiscard]] std::size_t state_count() const { return shortest_.size(); }
  [[nodiscard]] const Alphabet& alphabet() const { return table_.alphabet; }
  [[nodiscard]] const Table& table() const { return table_; }

  [[nodiscard]] std::span<const State> row(State state) const {
    return {&table_.next[std::size_t{state} * alphabet().class_count], alphabet().class_count};
  }
  [[nodiscard]] CharClass class_of(char32_t code) const {
    return code < ascii_.size() ? ascii_[code] : alphabet().from(code).front().char_class;
  }
  [[nodiscard]] State next(State state, char32_t code) const { return row(state)[class_of(code)]; }
  [[nodiscard]] bool accepts(State state) const { return shortest_[state] == 0; }

  /// The fewest and the most characters that lead from `state` to acceptance.
  [[nodiscard]] std::uint64_t shortest(State state) const { return shortest_[state]; }
  [[nodiscard]] std::uint64_t longest(State state) const { return longest_[state]; }

  /// From the least to the greatest character that does not kill `state`.
  [[nodiscard]] CharRange live_span(State state) const { return live_spans_[state]; }
  /// Whether every text from `state` leads to a live state.
  [[nodiscard]] bool never_dies(State state) const { return !can_die_[state]; }
  /// The greatest `shortest` of a live state.
  [[nodiscard]] std::uint64_t farthest() const { return farthest_; }

  [[nodiscard]] bool accepts_everything() const { return accepts_everything_; }
  /// Whether infinitely many texts finish from every live state.
  [[nodiscard]] bool is_endless_everywhere() const { return is_endless_everywhere_; }

  /// Unique in the process, so that it can key a cache which outlives the automaton.
  [[nodiscard]] std::uint64_t id() const { return id_; }
  [[nodiscard]] std::size_t bytes() const;

 private:
  void measure();
  void find_live_spans();
  void find_mortal_states(const std::vector<std::vector<State>>& sources);

  Table table_;
  std::array<CharClass, 128> ascii_{};
  std::vector<std::uint64_t> shortest_;
  std::vector<std::uint64_t> longest_;
  std::vector<CharRange> live_spans_;
  std::vector<bool> can_die_;
  std::uint64_t farthest_ = 0;
  std::uint64_t id_;
  bool accepts_everything_ = false;
  bool is_endless_everywhere_ = false;
};

using DfaPtr = std::shared_ptr<const Dfa>;

}  // namespace ferrule::regex
