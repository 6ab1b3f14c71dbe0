#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <list>
#include <optional>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "ferrule/matcher.h"

namespace ferrule::model {

struct Guess {
  TokenId token = 0;
  /// How often guesses on such evidence have been right.
  double chance = 0;
};

/// Guesses a model's next token without running it, from its past choices and from the text so
/// far. Its memory is fixed. In each call, `tokens` are a prompt of `prompt_size` tokens and the
/// answer so far, which `matcher` has accepted.
class Speculator {
 public:
  Speculator();

  /// The likeliest token that `matcher` allows, if there is evidence for any.
  [[nodiscard]] std::optional<Guess> guess(std::span<const TokenId> tokens, std::size_t prompt_size,
                                           const Matcher& matcher) const;
  /// Records that the model chose `chosen` next.
  void learn(std::span<const TokenId> tokens, std::size_t prompt_size, const Matcher& matcher,
             TokenId chosen);

 private:
  /// A source's strength is how often a habit has held, or how many tokens a copy has matched.
  enum Source : std::uint8_t { close_habit, loose_habit, answer_copy, prompt_copy, source_count };
  static constexpr std::size_t max_strength = 8;

  struct Hint {
    TokenId token = 0;
    Source source{};
    std::size_t strength = 0;
  };
  struct Habit {
    std::uint64_t situation = 0;
    TokenId token = 0;
    std::uint32_t strength = 0;
  };
  struct Tally {
    double right = 0;
    double total = 0;
  };

  [[nodiscard]] std::vector<Hint> hints(std::span<const TokenId> tokens, std::size_t prompt_size,
                                        const Matcher& matcher) const;
  [[nodiscard]] double chance_of(const Hint& hint) const;

  std::vector<Habit> habits_;
  std::array<std::array<Tally, max_strength>, source_count> tallies_{};
};

/// A speculator for each scope, since how fast a request goes shows which of its drafts were right.
class Speculators {
 public:
  /// Beyond `capacity` scopes, the one that has gone unused for longest starts afresh.
  explicit Speculators(std::size_t capacity) : capacity_(capacity) {}

  /// It lasts until the next call.
  Speculator& of(const std::string& scope);

 private:
  using Entry = std::pair<std::string, Speculator>;

  std::size_t capacity_;
  std::list<Entry> by_last_use_;
};

}  // namespace ferrule::model
