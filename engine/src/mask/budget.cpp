#include "mask/budget.h"

#include <algorithm>

namespace ferrule::mask {

Budget::Budget(const Language& language, const Reasoning* reasoning, const Cursor& start,
               support::Arena& arena)
    : language_(language), reasoning_(reasoning) {
  if (!reasoning) return;
  for (std::uint32_t matched = 0; matched < std::max<std::size_t>(reasoning->marker().size(), 1);
       ++matched) {
    const auto tokens =
        plan({.cursor = start, .matched = matched, .stage = Stage::reasoning}, arena);
    reasoning_reserves_.push_back(tokens ? tokens->size() + 1 : support::unbounded);
  }
}

bool Budget::fits(const Position& position, std::uint64_t tokens_left,
                  support::Arena& arena) const {
  if (position.stage == Stage::reasoning)
    return reasoning_reserves_[position.matched] <= tokens_left;
  return language_.fits(position.cursor, tokens_left, arena);
}

std::uint64_t Budget::reasoning_reserve() const { return std::ranges::max(reasoning_reserves_); }

std::optional<std::vector<TokenId>> Budget::plan(const Position& position,
                                                 support::Arena& arena) const {
  if (position.stage != Stage::reasoning) return language_.plan("", position.cursor, arena);
  auto tokens =
      language_.plan(reasoning_->marker().substr(position.matched), position.cursor, arena);
  if (tokens && reasoning_->token()) tokens->insert(tokens->begin(), *reasoning_->token());
  return tokens;
}

}  // namespace ferrule::mask
