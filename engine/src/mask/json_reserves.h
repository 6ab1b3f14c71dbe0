#pragma once

#include <cstdint>
#include <optional>

#include "json/completion.h"
#include "mask/token_index.h"

namespace ferrule::mask {

struct Reserve {
  /// Exact if it is over the limit that was asked about, and otherwise perhaps too high.
  std::uint64_t tokens = support::unbounded;
  /// The same with a token for each byte; `unbounded` if the vocabulary lacks one of them.
  std::uint64_t bytewise = support::unbounded;
  /// See `json::Completion`.
  std::optional<std::uint64_t> longest_invention{};
};

/// What it takes to finish a JSON value and write a stop token.
class JsonReserves {
 public:
  explicit JsonReserves(const TokenIndex& index) : index_(index) {}

  /// `limit` is the most tokens that matter to the caller.
  [[nodiscard]] Reserve reserve(const json::Cursor& cursor, std::uint64_t limit,
                                support::Arena& arena) const;
  /// How the completion behind such a reserve is made.
  [[nodiscard]] json::CompletionOptions options_for(std::uint64_t limit) const;

 private:
  const TokenIndex& index_;
};

}  // namespace ferrule::mask
