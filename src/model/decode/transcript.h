#pragma once

#include <algorithm>
#include <cstddef>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "model/request.h"

namespace ferrule::model {

inline void add_once(std::vector<std::string>& pointers, std::string pointer) {
  if (std::ranges::find(pointers, pointer) == pointers.end())
    pointers.push_back(std::move(pointer));
}

/// One request's tokens so far, and what is known of them.
struct Transcript {
  /// The prompt, then the result's tokens, then any that are held on trial.
  std::vector<TokenId> tokens;
  Result result{};

  [[nodiscard]] std::size_t tokens_left() const { return result.max_tokens - result.tokens.size(); }

  /// No token may be held.
  void add(OutputToken token) {
    tokens.push_back(token.id);
    result.tokens.push_back(std::move(token));
  }

  void force(std::span<const TokenId> ids) {
    for (const TokenId id : ids) add({.id = id, .forced = true});
  }

  /// Takes back all but the first `count` tokens of the result.
  void keep(std::size_t count) {
    result.tokens.resize(count);
    tokens.resize(result.prompt_tokens + count);
  }

  void cut_short(std::string pointer = "") { add_once(result.cut_short, std::move(pointer)); }
};

}  // namespace ferrule::model
