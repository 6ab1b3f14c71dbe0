#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <vector>

#include "ferrule/vocabulary.h"

namespace ferrule::model {

std::size_t common_prefix(std::span<const TokenId> a, std::span<const TokenId> b);

/// Which other requests may start from a request's computed tokens, and from how many of them. The
/// default lets any request take any prefix.
///
/// Whoever can tell how much of a prompt was reused can test a guess at another prompt. If reuse
/// could end anywhere, guesses would read that prompt a token at a time. So it ends only at
/// boundaries, and a guess must have everything right from one to the next. They are those of the
/// request that is taken from, since a speculator could put its own wherever it liked.
struct Sharing {
  /// Requests with different scopes share neither tokens nor what drafts have learned.
  std::string scope{};
  /// Each multiple of this many tokens is a boundary.
  std::size_t step = 1;
  /// Further boundaries, as counts of tokens.
  std::vector<std::size_t> boundaries{};
};

struct SharedTokens {
  std::span<const TokenId> tokens;
  const Sharing& sharing;
};

/// How many tokens `taker` may take from `giver`. Whatever a request can observe must depend on
/// another's tokens only through this.
std::size_t shared_prefix(const SharedTokens& giver, const SharedTokens& taker);

}  // namespace ferrule::model
