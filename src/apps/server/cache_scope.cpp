#include "apps/server/cache_scope.h"

#include <algorithm>
#include <vector>

#include "base/digest.h"
#include "model/llama/special_tokens.h"

namespace ferrule::server {

/// The digest gives a name of one size, which tells nothing by how long it takes to compare.
CacheScope::CacheScope(std::size_t key, std::string_view salt)
    : name_(std::to_string(key) + " " + base::Digest().add(salt).finish()) {}

model::Sharing CacheScope::share(std::span<const TokenId> prompt, const model::Tokenizer& tokenizer,
                                 std::size_t step, std::span<const std::string> preambles) const {
  model::Sharing sharing{.scope = name_, .step = step, .boundaries = {prompt.size()}};
  std::string text;
  std::vector<std::size_t> token_ends;
  for (const TokenId token : prompt) {
    text += tokenizer.spelling(token);
    token_ends.push_back(text.size());
    // A template puts these around messages, and a message's own text never becomes one.
    if (tokenizer.special_tokens().contains(token)) sharing.boundaries.push_back(token_ends.size());
  }
  for (const std::string& preamble : preambles) {
    const std::size_t start = text.rfind(preamble);
    if (start == std::string::npos) continue;
    const auto after = std::ranges::upper_bound(token_ends, start + preamble.size());
    sharing.boundaries.push_back(static_cast<std::size_t>(after - token_ends.begin()));
  }
  return sharing;
}

}  // namespace ferrule::server
