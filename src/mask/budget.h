#pragma once

// What it takes to finish an output. The reserve at a position is the fewest tokens that spell one
// short completion from there, and a stop token. A token is within budget if the reserve after it
// fits, or if it is the next token of a plan that fitted earlier. So some token always is.

#include <cstdint>
#include <optional>
#include <vector>

#include "json/completion.h"
#include "mask/reasoning.h"

namespace ferrule::mask {

struct Reserve {
  /// Exact if it is over the limit that was asked about, and otherwise perhaps too high.
  std::uint64_t tokens = support::unbounded;
  /// The same with a token for each byte; `unbounded` if the vocabulary lacks one of them.
  std::uint64_t bytewise = support::unbounded;
  /// See `json::Completion`.
  std::optional<std::uint64_t> longest_invention{};
};

class Budget {
 public:
  /// `reasoning` may be null.
  Budget(const TokenIndex& index, const Reasoning* reasoning, const json::Cursor& start,
         support::Arena& arena);

  /// `limit` is the most tokens that matter to the caller.
  [[nodiscard]] Reserve reserve(const json::Cursor& cursor, std::uint64_t limit,
                                support::Arena& arena) const;
  /// How the completion behind such a reserve is made.
  [[nodiscard]] json::CompletionOptions options_for(std::uint64_t limit) const;
  [[nodiscard]] bool fits(const Position& position, std::uint64_t tokens_left,
                          support::Arena& arena) const;
  /// The greatest reserve within the free section.
  [[nodiscard]] std::uint64_t reasoning_reserve() const;

  /// The tokens behind the reserve, without the stop token. Empty if there is no way to finish.
  [[nodiscard]] std::optional<std::vector<TokenId>> plan(const Position& position,
                                                         support::Arena& arena) const;

 private:
  [[nodiscard]] std::optional<std::vector<TokenId>> fewest_tokens(std::string_view text) const;

  const TokenIndex& index_;
  const Reasoning* reasoning_;
  /// By the matched bytes of the end marker.
  std::vector<std::uint64_t> reasoning_reserves_;
};

}  // namespace ferrule::mask
