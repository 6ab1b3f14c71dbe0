// Two kinds of evidence. A habit is what the model last wrote at the same place in a value after
// the same tokens: separators, spacing, keys and common values. A copy is what followed the last
// tokens where they occur earlier, in the answer (an earlier member) or the prompt (the document).
// Every choice of the model scores every hint, so the chances fit the model and the job at hand.

#include "model/decode/speculator.h"

#include <algorithm>
#include <functional>
#include <string>

namespace ferrule::model {
namespace {

constexpr std::size_t habit_count = std::size_t{1} << 14;
/// The hints that a tally remembers, roughly, so that it follows a change of job.
constexpr double tally_memory = 256;

/// Hashes of the place with the last three tokens, and with the last one.
std::array<std::uint64_t, 2> situations(std::span<const TokenId> answer, const Matcher& matcher) {
  std::string place = matcher.pointer();
  // The items of an array share their habits.
  std::erase_if(place, [](char c) { return c >= '0' && c <= '9'; });
  const auto with_last = [&](std::size_t count) {
    std::uint64_t hash = std::hash<std::string>{}(place) + count;
    for (const TokenId token : answer.last(std::min(count, answer.size()))) {
      hash = (hash ^ (hash >> 29) ^ static_cast<std::uint64_t>(token)) * 0x9e3779b97f4a7c15;
    }
    return hash ^ (hash >> 32);
  };
  return {with_last(3), with_last(1)};
}

bool would_accept(const Matcher& matcher, TokenId token) { return matcher.fork().accept(token); }

struct Copy {
  TokenId next = 0;
  std::size_t matched = 0;
};

/// The longest match of the end of `answer` in `text` that can go on, the latest among equals.
Copy find_copy(std::span<const TokenId> text, std::span<const TokenId> answer,
               const Matcher& matcher) {
  Copy best;
  for (std::size_t end = text.size(); end-- > 0 && best.matched < answer.size();) {
    const std::span<const TokenId> before = text.first(end);
    const auto last = std::mismatch(answer.rbegin(), answer.rend(), before.rbegin(), before.rend());
    const auto matched = static_cast<std::size_t>(last.first - answer.rbegin());
    if (matched > best.matched && would_accept(matcher, text[end])) best = {text[end], matched};
  }
  return best;
}

}  // namespace

Speculator::Speculator() : habits_(habit_count) {}

std::vector<Speculator::Hint> Speculator::hints(std::span<const TokenId> tokens,
                                                std::size_t prompt_size,
                                                const Matcher& matcher) const {
  std::vector<Hint> found;
  const std::span<const TokenId> answer = tokens.subspan(prompt_size);
  const std::array<std::uint64_t, 2> now = situations(answer, matcher);
  for (const Source source : {close_habit, loose_habit}) {
    const Habit& habit = habits_[now[source] % habit_count];
    if (habit.situation == now[source] && habit.strength > 0 &&
        would_accept(matcher, habit.token)) {
      found.push_back({habit.token, source, habit.strength});
    }
  }
  const std::span<const TokenId> recent = answer.last(std::min(answer.size(), max_strength));
  for (const Source source : {answer_copy, prompt_copy}) {
    const Copy copy =
        find_copy(source == answer_copy ? answer : tokens.first(prompt_size), recent, matcher);
    if (copy.matched > 0) found.push_back({copy.next, source, copy.matched});
  }
  return found;
}

double Speculator::chance_of(const Hint& hint) const {
  // A lone request has no history, so each tally starts as if it had seen two hints.
  const double prior = 1 - 1 / (static_cast<double>(hint.strength) + 1.5);
  const Tally& tally = tallies_[hint.source][hint.strength - 1];
  return (tally.right + 2 * prior) / (tally.total + 2);
}

std::optional<Guess> Speculator::guess(std::span<const TokenId> tokens, std::size_t prompt_size,
                                       const Matcher& matcher) const {
  std::optional<Guess> best;
  for (const Hint& hint : hints(tokens, prompt_size, matcher)) {
    const double chance = chance_of(hint);
    if (!best || chance > best->chance) best = {hint.token, chance};
  }
  return best;
}

void Speculator::learn(std::span<const TokenId> tokens, std::size_t prompt_size,
                       const Matcher& matcher, TokenId chosen) {
  for (const Hint& hint : hints(tokens, prompt_size, matcher)) {
    Tally& tally = tallies_[hint.source][hint.strength - 1];
    constexpr double kept = 1 - 1 / tally_memory;
    tally = {tally.right * kept + (hint.token == chosen ? 1 : 0), tally.total * kept + 1};
  }
  for (const std::uint64_t situation : situations(tokens.subspan(prompt_size), matcher)) {
    Habit& habit = habits_[situation % habit_count];
    if (habit.situation == situation && habit.token == chosen) {
      if (habit.strength < max_strength) ++habit.strength;
    } else if (habit.situation == situation && habit.strength > 1) {
      habit.strength /= 2;
    } else {
      habit = {situation, chosen, 1};
    }
  }
}

Speculator& Speculators::of(const std::string& scope) {
  const auto found = std::ranges::find(by_last_use_, scope, &Entry::first);
  if (found != by_last_use_.end()) {
    by_last_use_.splice(by_last_use_.begin(), by_last_use_, found);
  } else {
    if (by_last_use_.size() == capacity_) by_last_use_.pop_back();
    by_last_use_.emplace_front(scope, Speculator());
  }
  return by_last_use_.front().second;
}

}  // namespace ferrule::model
