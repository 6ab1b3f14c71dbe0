#pragma once

#include <cstddef>
#include <span>
#include <string>
#include <string_view>

#include "model/decode/sharing.h"
#include "model/llama/tokenizer.h"

namespace ferrule::server {

/// The requests that may share caches with one another: those with one API key and one salt.
class CacheScope {
 public:
  /// `key` is an index into the server's keys, and `salt` is empty if the request has none.
  CacheScope(std::size_t key, std::string_view salt);

  [[nodiscard]] const std::string& name() const { return name_; }

  /// Lets the scope reuse `prompt` up to a multiple of `step` tokens, the end of a message, or the
  /// end of one of `preambles`, which are Ferrule's own words.
  [[nodiscard]] model::Sharing share(std::span<const TokenId> prompt,
                                     const model::Tokenizer& tokenizer, std::size_t step,
                                     std::span<const std::string> preambles) const;

 private:
  std::string name_;
};

}  // namespace ferrule::server
