#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace ferrule {

namespace mask {
class TokenIndex;
}

using TokenId = std::int32_t;

/// Token `t` is allowed when bit `t & 31` of word `t >> 5` is set.
using MaskWord = std::uint32_t;

struct VocabularyOptions {
  /// Tokens that end the output. They are never text, whatever their bytes.
  std::vector<TokenId> stop_ids{};
  /// The width of the logits, if that is more than the number of tokens.
  std::optional<std::size_t> size{};
  /// The most memory that cached masks may hold.
  std::size_t cache_bytes = std::size_t{128} << 20;
};

/// A model's tokens, indexed for masking. Copies are cheap and share one cache. Thread-safe.
class Vocabulary {
 public:
  /// `tokens[id]` holds that token's bytes. An empty one, such as a control token, is never text.
  /// Throws std::invalid_argument unless there is a stop id and every id is within `size`.
  Vocabulary(std::vector<std::string> tokens, const VocabularyOptions& options);

  [[nodiscard]] std::size_t size() const;
  [[nodiscard]] std::size_t mask_words() const { return (size() + 31) / 32; }
  [[nodiscard]] std::span<const TokenId> stop_ids() const;
  [[nodiscard]] bool is_stop(TokenId token) const;
  /// Empty for a token that is not text.
  [[nodiscard]] std::string_view bytes(TokenId token) const;

 private:
  friend class Constraint;
  std::shared_ptr<const mask::TokenIndex> index_;
};

}  // namespace ferrule
