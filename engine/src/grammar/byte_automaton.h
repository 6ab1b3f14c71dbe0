#pragma once

#include <algorithm>
#include <bitset>
#include <compare>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "regex/dfa.h"

namespace ferrule::grammar {

using ByteSet = std::bitset<256>;

/// No state, set or rule.
inline constexpr std::uint32_t none = UINT32_MAX;

struct Arc {
  std::uint8_t first;
  std::uint8_t last;
  std::uint32_t target;

  auto operator<=>(const Arc&) const = default;
};

/// In order of their bytes.
using Arcs = std::vector<Arc>;

/// `arc` comes after all of `arcs`. It may just widen the last.
void append(Arcs& arcs, Arc arc);

inline std::uint32_t follow(const Arcs& arcs, std::uint8_t byte) {
  for (const Arc& arc : arcs) {
    if (byte <= arc.last) return byte >= arc.first ? arc.target : none;
  }
  return none;
}

ByteSet bytes_of(const Arcs& arcs);

/// A deterministic automaton that starts at state 0, and accepts only UTF-8.
struct ByteAutomaton {
  std::vector<Arcs> arcs{};
  std::vector<bool> accepting{};

  auto operator<=>(const ByteAutomaton&) const = default;
};

ByteAutomaton in_utf8(const regex::Dfa& dfa, support::Work& work);
ByteAutomaton trie_of(std::vector<std::string> texts, support::Work& work);

}  // namespace ferrule::grammar
