#include "model/decode/sharing.h"

#include <algorithm>

namespace ferrule::model {

std::size_t common_prefix(std::span<const TokenId> a, std::span<const TokenId> b) {
  return std::ranges::mismatch(a, b).in1 - a.begin();
}

std::size_t shared_prefix(const SharedTokens& giver, const SharedTokens& taker) {
  if (giver.sharing.scope != taker.sharing.scope) return 0;
  const std::size_t common = common_prefix(giver.tokens, taker.tokens);
  std::size_t shared = common - common % giver.sharing.step;
  for (const std::size_t boundary : giver.sharing.boundaries) {
    if (boundary <= common) shared = std::max(shared, boundary);
  }
  return shared;
}

}  // namespace ferrule::model
