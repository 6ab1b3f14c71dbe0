#pragma once

// What it takes to finish an output. The reserve at a position is the fewest tokens that spell one
// short completion from there, and a stop token. A token is within budget if the reserve after it
// fits, or if it is the next token of a plan that fitted earlier. So some token always is.

#include <cstdint>
#include <optional>
#include <vector>

#include "mask/reasoning.h"

namespace ferrule::mask {

class Budget {
 public:
  /// `reasoning` may be null.
  Budget(const Language& language, const Reasoning* reasoning, const Cursor& start,
         support::Arena& arena);

  [[nodiscard]] bool fits(const Position& position, std::uint64_t tokens_left,
                          support::Arena& arena) const;
  /// The greatest reserve within the free section.
  [[nodiscard]] std::uint64_t reasoning_reserve() const;

  /// The tokens behind the reserve, without the stop token. Empty if there is no way to finish.
  [[nodiscard]] std::optional<std::vector<TokenId>> plan(const Position& position,
                                                         support::Arena& arena) const;

 private:
  const Language& language_;
  const Reasoning* reasoning_;
  /// By the matched bytes of the end marker.
  std::vector<std::uint64_t> reasoning_reserves_;
};

}  // namespace ferrule::mask
