#include "mask/budget.h"

#include <algorithm>

namespace ferrule::mask {

using support::unbounded;

Budget::Budget(const TokenIndex& index, const Reasoning* reasoning, const json::Cursor& start,
               support::Arena& arena)
    : index_(index), reasoning_(reasoning) {
  if (!reasoning) return;
  for (std::uint32_t matched = 0; matched < std::max<std::size_t>(reasoning->marker().size(), 1);
       ++matched) {
    const auto tokens =
        plan({.cursor = start, .matched = matched, .stage = Stage::reasoning}, arena);
    reasoning_reserves_.push_back(tokens ? tokens->size() + 1 : unbounded);
  }
}

json::CompletionOptions Budget::options_for(std::uint64_t limit) const {
  const std::uint64_t most_bytes = support::times(limit, index_.tokens().height);
  return {.max_bytes = std::min(most_bytes, json::max_completion_bytes),
          .filler = static_cast<char32_t>(index_.filler())};
}

Reserve Budget::reserve(const json::Cursor& cursor, std::uint64_t limit,
                        support::Arena& arena) const {
  const auto completion = json::complete(cursor, options_for(limit), arena);
  // Why it failed is unknown, so any text in the output may have had a part in it.
  if (!completion) return {.longest_invention = unbounded};

  Reserve reserve{.longest_invention = completion->longest_invention};
  if (std::ranges::all_of(completion->text, [&](char byte) { return index_.has_single(byte); })) {
    reserve.tokens = reserve.bytewise = completion->text.size() + 1;
  }
  if (reserve.tokens <= limit) return reserve;
  if (const auto tokens = fewest_tokens(completion->text)) reserve.tokens = tokens->size() + 1;
  return reserve;
}

bool Budget::fits(const Position& position, std::uint64_t tokens_left,
                  support::Arena& arena) const {
  if (position.stage == Stage::reasoning)
    return reasoning_reserves_[position.matched] <= tokens_left;
  return reserve(position.cursor, tokens_left, arena).tokens <= tokens_left;
}

std::uint64_t Budget::reasoning_reserve() const { return std::ranges::max(reasoning_reserves_); }

std::optional<std::vector<TokenId>> Budget::plan(const Position& position,
                                                 support::Arena& arena) const {
  const auto completion =
      json::complete(position.cursor, {.filler = static_cast<char32_t>(index_.filler())}, arena);
  if (!completion) return std::nullopt;
  if (position.stage != Stage::reasoning) return fewest_tokens(completion->text);
  auto tokens = fewest_tokens(reasoning_->marker().substr(position.matched) + completion->text);
  if (tokens && reasoning_->token()) tokens->insert(tokens->begin(), *reasoning_->token());
  return tokens;
}

std::optional<std::vector<TokenId>> Budget::fewest_tokens(std::string_view text) const {
  struct Way {
    std::uint64_t tokens = unbounded;
    const TokenTrie::Node* first = nullptr;
  };
  const TokenTrie& trie = index_.trie();
  std::vector<Way> from(text.size() + 1);
  from.back().tokens = 0;
  for (std::size_t start = text.size(); start-- > 0;) {
    const TokenTrie::Node* node = &index_.tokens();
    for (std::size_t at = start; at < text.size() && (node = trie.child(*node, text[at])); ++at) {
      const std::uint64_t tokens = support::add(from[at + 1].tokens, 1);
      if (node->own_end > node->begin && tokens <= from[start].tokens) from[start] = {tokens, node};
    }
  }
  if (from.front().tokens == unbounded) return std::nullopt;
  std::vector<TokenId> tokens;
  for (std::size_t at = 0; at < text.size(); at += from[at].first->depth) {
    tokens.push_back(static_cast<TokenId>(trie.id(from[at].first->begin)));
  }
  return tokens;
}

}  // namespace ferrule::mask
