#pragma once

#include <cstdint>
#include <span>

#include "mask/json_reserves.h"

namespace ferrule::mask {

/// The greatest reserve after the quote of a string that the output may still be in.
struct ClosingMemo {
  const json::Frame* frame = nullptr;
  std::uint64_t signature = 0;
  Reserve reserve;
};

struct BudgetQuery {
  const TokenIndex& index;
  /// What will be left after the next token.
  std::uint64_t tokens_left;
};

/// Clears the bit of each text token after which the reserve would not fit. `memo` points to a
/// frame, and must not outlive it.
void clear_over_budget(const BudgetQuery& query, const json::Cursor& cursor,
                       std::span<MaskWord> mask, ClosingMemo& memo, support::Arena& arena);

}  // namespace ferrule::mask
