#include "regex/language.h"

#include <unordered_map>

#include "support/hash.h"

namespace ferrule::regex {
namespace {

constexpr std::uint32_t no_ending = ~0U;

}  // namespace

Language::Language(Pattern pattern, support::Work& work) : pattern_(std::move(pattern)) {
  if (dfa().shortest(dfa().start()) < length().min) measure_overshoots(work);
  is_vast_ = is_endless(dfa().start()) || has_wide_path();
}

/// Follows the widest range of characters at each step. The product of the widths counts texts.
bool Language::has_wide_path() const {
  constexpr std::uint64_t vast = std::uint64_t{1} << 32;
  constexpr std::uint64_t most_steps = 64;
  State state = dfa().start();
  std::uint64_t texts = 1;
  for (std::uint64_t written = 1; written <= most_steps && texts < vast; ++written) {
    const std::span<const State> row = dfa().row(state);
    std::uint64_t widest = 0;
    for (const auto& [range, char_class] : dfa().alphabet().intervals) {
      const std::uint64_t width = range.last - range.first + 1;
      if (width <= widest || !is_live(row[char_class], written)) continue;
      widest = width;
      state = row[char_class];
    }
    if (widest == 0) return false;
    texts *= widest;
  }
  return texts >= vast;
}

void Language::measure_overshoots(support::Work& work) {
  const std::size_t count = dfa().state_count();
  std::vector<std::uint32_t> row(count, no_ending);
  for (State state = 1; state < count; ++state) {
    row[state] = static_cast<std::uint32_t>(dfa().shortest(state));
  }
  std::unordered_map<std::vector<std::uint32_t>, std::size_t, support::RangeHash> seen;
  for (std::uint64_t shortfall = 0; shortfall <= length().min; ++shortfall) {
    const auto [entry, is_new] = seen.try_emplace(row, shortfall);
    cycle_start_ = entry->second;
    if (!is_new) break;
    work.spend(dfa().table().next.size() + 30);
    overshoots_.push_back(row);
    for (State state = 1; state < count; ++state) {
      const std::uint64_t nearest = dfa().shortest(state);
      const bool overshoots = row[state] != (nearest > shortfall ? nearest - shortfall : 0);
      const bool has_max = length().max != support::unbounded;
      minimum_matters_ |= row[state] == no_ending || (overshoots && has_max);
      row[state] = no_ending;
      for (const State target : dfa().row(state)) {
        row[state] = std::min(row[state], overshoots_.back()[target]);
      }
    }
  }
}

std::uint64_t Language::shortest_of_at_least(State state, std::uint64_t count) const {
  std::uint64_t row = count;
  if (row >= overshoots_.size()) {
    row = cycle_start_ + (row - cycle_start_) % (overshoots_.size() - cycle_start_);
  }
  const std::uint32_t overshoot = overshoots_[row][state];
  return overshoot == no_ending ? support::unbounded : count + overshoot;
}

}  // namespace ferrule::regex
