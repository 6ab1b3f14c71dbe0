#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "mask/token_trie.h"
#include "regex/dfa.h"

namespace ferrule::mask {

/// Says what an automaton makes of all texts of some plain kinds, to spare a walk of each one.
class KindReach {
 public:
  /// Every such text of up to `depth` characters leads to a live state.
  struct Reach {
    std::uint16_t depth = 0;
    /// From each of those states to acceptance, if distances were asked for; otherwise zero.
    std::uint32_t distance = 0;
  };

  KindReach(const regex::Dfa& dfa, bool wants_distance);

  Reach from(regex::State state, Kinds kinds);
  /// Whether every character of these kinds leaves the state as it is.
  [[nodiscard]] bool loops(regex::State state, Kinds kinds) const;

 private:
  struct Known {
    regex::State state = regex::dead;
    Kinds kinds = 0;
    Reach reach;
  };

  static constexpr std::uint16_t endless = 0xFFFF;

  Known& slot(regex::State state, Kinds kinds) {
    return known_[(state + kinds * 167U) % known_.size()];
  }
  Reach explore(regex::State state, Kinds kinds);

  const regex::Dfa& dfa_;
  bool wants_distance_;
  /// The kinds that have a character in each class.
  std::vector<Kinds> kinds_of_class_;
  std::array<Known, 1024> known_{};
  /// The states that the latest search reached.
  std::vector<regex::State> found_;
  std::vector<bool> is_found_;
};

}  // namespace ferrule::mask
