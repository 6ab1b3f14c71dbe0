#include "mask/kind_reach.h"

#include <algorithm>
#include <optional>

namespace ferrule::mask {

KindReach::KindReach(const regex::Dfa& dfa, bool wants_distance)
    : dfa_(dfa), wants_distance_(wants_distance), kinds_of_class_(dfa.alphabet().class_count) {
  for (char32_t code = ' '; code < 0x80; ++code) {
    kinds_of_class_[dfa.class_of(code)] |= kind_of(static_cast<std::uint8_t>(code));
  }
  for (const auto& interval : dfa.alphabet().from(0x80)) {
    Kinds& kinds = kinds_of_class_[interval.char_class];
    if ((kinds & kind::beyond_ascii) == 0 || (kinds & kind::wide_space) == 0) {
      kinds |= kinds_in({std::max<char32_t>(interval.range.first, 0x80), interval.range.last});
    }
  }
}

KindReach::Reach KindReach::from(regex::State state, Kinds kinds) {
  if (const Known& known = slot(state, kinds); known.state == state && known.kinds == kinds)
    return known.reach;
  const Reach reach = explore(state, kinds);
  // Whatever can be reached from a state that never dies never dies either.
  if (reach.depth == endless) {
    for (const regex::State other : found_) slot(other, kinds) = {other, kinds, reach};
  }
  slot(state, kinds) = {state, kinds, reach};
  return reach;
}

bool KindReach::loops(regex::State state, Kinds kinds) const {
  for (regex::CharClass i = 0; i < kinds_of_class_.size(); ++i) {
    if ((kinds_of_class_[i] & kinds) != 0 && dfa_.row(state)[i] != state) return false;
  }
  return true;
}

KindReach::Reach KindReach::explore(regex::State state, Kinds kinds) {
  // Past this, a search would cost more than the walk that it may spare.
  constexpr std::size_t most_transitions = 4000;
  is_found_.resize(dfa_.state_count());
  for (const regex::State old : found_) is_found_[old] = false;
  found_ = {state};
  is_found_[state] = true;
  std::optional<std::uint32_t> distance;
  std::uint16_t depth = 0;
  for (std::size_t next = 0; next < found_.size(); ++depth) {
    if (next * kinds_of_class_.size() > most_transitions) return {depth, *distance};
    for (const std::size_t level_end = found_.size(); next < level_end; ++next) {
      const std::span<const regex::State> row = dfa_.row(found_[next]);
      for (regex::CharClass i = 0; i < row.size(); ++i) {
        if ((kinds_of_class_[i] & kinds) == 0) continue;
        const auto its_distance =
            static_cast<std::uint32_t>(wants_distance_ ? dfa_.shortest(row[i]) : 0);
        if (row[i] == regex::dead || distance.value_or(its_distance) != its_distance) {
          return {depth, distance.value_or(0)};
        }
        distance = its_distance;
        if (!is_found_[row[i]]) found_.push_back(row[i]);
        is_found_[row[i]] = true;
      }
    }
  }
  return {endless, distance.value_or(0)};
}

}  // namespace ferrule::mask
