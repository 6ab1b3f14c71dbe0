#include "grammar/byte_automaton.h"

#include <map>
#include <utility>

namespace ferrule::grammar {
namespace {

class Encoder {
 public:
  Encoder(const regex::Dfa& dfa, support::Work& work) : dfa_(dfa), work_(work) {}

  ByteAutomaton run() {
    automaton_.arcs.resize(dfa_.state_count());
    automaton_.accepting.resize(dfa_.state_count());
    for (regex::State state = 1; state < dfa_.state_count(); ++state) {
      find_runs(state);
      Arcs arcs = first_bytes();
      automaton_.arcs[number_of(state)] = std::move(arcs);
      automaton_.accepting[number_of(state)] = dfa_.accepts(state);
    }
    return std::move(automaton_);
  }

 private:
  struct Run {
    regex::CharRange range;
    std::uint32_t target;
  };

  /// The start changes places with the dead state.
  [[nodiscard]] std::uint32_t number_of(regex::State state) const {
    return state == dfa_.start() ? 0 : state;
  }

  void find_runs(regex::State state) {
    runs_.clear();
    work_.spend(dfa_.alphabet().intervals.size() + 60);
    for (const auto& [range, char_class] : dfa_.alphabet().intervals) {
      const regex::State target = dfa_.row(state)[char_class];
      if (target == regex::dead) continue;
      if (!runs_.empty() && runs_.back().range.last + 1 == range.first &&
          runs_.back().target == number_of(target)) {
        runs_.back().range.last = range.last;
      } else {
        runs_.push_back({range, number_of(target)});
      }
    }
  }

  Arcs first_bytes() {
    Arcs arcs;
    for (const auto& [range, target] : runs_) {
      if (range.first >= 0x80) break;
      append(arcs, {static_cast<std::uint8_t>(range.first),
                    static_cast<std::uint8_t>(std::min<char32_t>(range.last, 0x7F)), target});
    }
    for (std::uint8_t lead = 0xC2; lead <= 0xF4; ++lead) {
      const int tail = lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
      least_ = tail == 1 ? 0x80 : tail == 2 ? 0x800 : 0x10000;
      const std::uint32_t target = state_within((lead & (0x3FU >> tail)) << (6 * tail), tail);
      if (target != none) append(arcs, {lead, lead, target});
    }
    return arcs;
  }

  /// The state with `tail` bytes to go of a character from `first` on.
  std::uint32_t state_within(char32_t first, int tail) {
    const char32_t last = first + (char32_t{1} << (6 * tail)) - 1;
    const auto run = std::ranges::lower_bound(runs_, std::max(first, least_), {},
                                              [](const Run& each) { return each.range.last; });
    if (last < least_ || run == runs_.end() || run->range.first > last) return none;
    if (first >= least_ && run->range.first <= first && run->range.last >= last)
      return any_tail(run->target, tail);
    Arcs arcs;
    work_.spend(64);
    for (std::uint8_t byte = 0x80; byte < 0xC0; ++byte) {
      const std::uint32_t target =
          state_within(first + ((byte & 0x3FU) << (6 * (tail - 1))), tail - 1);
      if (target != none) append(arcs, {byte, byte, target});
    }
    return state_with(std::move(arcs));
  }

  std::uint32_t any_tail(std::uint32_t target, int tail) {
    if (tail == 0) return target;
    const auto [entry, is_new] = tails_.try_emplace({target, tail});
    if (is_new) entry->second = state_with({{0x80, 0xBF, any_tail(target, tail - 1)}});
    return entry->second;
  }

  std::uint32_t state_with(Arcs arcs) {
    const auto [entry, is_new] = inner_states_.try_emplace(arcs, automaton_.arcs.size());
    if (is_new) {
      work_.spend(20 + 2 * arcs.size());
      automaton_.arcs.push_back(std::move(arcs));
      automaton_.accepting.push_back(false);
    }
    return entry->second;
  }

  const regex::Dfa& dfa_;
  support::Work& work_;
  ByteAutomaton automaton_;
  std::vector<Run> runs_;
  /// The least character that the lead byte in hand may spell. A smaller one would be overlong.
  char32_t least_ = 0;
  std::map<Arcs, std::uint32_t> inner_states_;
  std::map<std::pair<std::uint32_t, int>, std::uint32_t> tails_;
};

}  // namespace

void append(Arcs& arcs, Arc arc) {
  if (!arcs.empty() && arcs.back().target == arc.target && arcs.back().last + 1 == arc.first) {
    arcs.back().last = arc.last;
  } else {
    arcs.push_back(arc);
  }
}

ByteSet bytes_of(const Arcs& arcs) {
  ByteSet bytes;
  for (const Arc& arc : arcs) bytes |= ~ByteSet() >> (255 - (arc.last - arc.first)) << arc.first;
  return bytes;
}

ByteAutomaton in_utf8(const regex::Dfa& dfa, support::Work& work) {
  return Encoder(dfa, work).run();
}

ByteAutomaton trie_of(std::vector<std::string> texts, support::Work& work) {
  std::ranges::sort(texts);
  ByteAutomaton trie{.arcs = {{}}, .accepting = {false}};
  for (const std::string& text : texts) {
    std::uint32_t state = 0;
    for (const std::uint8_t byte : text) {
      if (trie.arcs[state].empty() || trie.arcs[state].back().first != byte) {
        work.spend(8);
        trie.arcs[state].push_back({byte, byte, static_cast<std::uint32_t>(trie.arcs.size())});
        trie.arcs.emplace_back();
        trie.accepting.push_back(false);
      }
      state = trie.arcs[state].back().target;
    }
    trie.accepting[state] = true;
  }
  return trie;
}

}  // namespace ferrule::grammar
