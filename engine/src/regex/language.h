#pragma once

#include <cstdint>
#include <vector>

#include "regex/automata.h"

namespace ferrule::regex {

/// A pattern prepared to say, part way through a text, whether it can still end within its bounds.
///
/// The distance to acceptance is not enough under a minimum: `^(abc)+$` has no text of four or five
/// characters. So for each shortfall it keeps a row with each state's shortest ending of at least
/// that length. The rows soon repeat, so a minimum of a million costs no more than one of ten.
class Language {
 public:
  Language(Pattern pattern, support::Work& work);

  [[nodiscard]] const Dfa& dfa() const { return *pattern_.dfa; }
  [[nodiscard]] const Bounds& length() const { return pattern_.length; }

  /// The fewest further characters that finish the text, or `unbounded` if none do.
  [[nodiscard]] std::uint64_t shortest_rest(State state, std::uint64_t written) const {
    std::uint64_t rest = dfa().shortest(state);
    if (rest == support::unbounded) return rest;
    if (written + rest < length().min) rest = shortest_of_at_least(state, length().min - written);
    return support::add(written, rest) <= length().max ? rest : support::unbounded;
  }

  [[nodiscard]] bool is_live(State state, std::uint64_t written) const {
    return shortest_rest(state, written) != support::unbounded;
  }

  [[nodiscard]] bool accepts(State state, std::uint64_t written) const {
    return dfa().accepts(state) && length().contains(written);
  }

  /// Whether infinitely many texts finish from here.
  [[nodiscard]] bool is_endless(State state) const {
    return length().max == support::unbounded && dfa().longest(state) == support::unbounded;
  }

  /// Whether it is known to have more texts than any output can use up.
  [[nodiscard]] bool is_vast() const { return is_vast_; }

  /// Whether the minimum can make a state dead that the maximum alone would leave alive.
  [[nodiscard]] bool minimum_matters() const { return minimum_matters_; }

 private:
  [[nodiscard]] std::uint64_t shortest_of_at_least(State state, std::uint64_t count) const;
  void measure_overshoots(support::Work& work);
  [[nodiscard]] bool has_wide_path() const;

  Pattern pattern_;
  /// By shortfall and state: how far the shortest ending that is long enough overshoots.
  std::vector<std::vector<std::uint32_t>> overshoots_;
  /// The row that follows the last one.
  std::size_t cycle_start_ = 0;
  bool minimum_matters_ = false;
  bool is_vast_ = false;
};

}  // namespace ferrule::regex
