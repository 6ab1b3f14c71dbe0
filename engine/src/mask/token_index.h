#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ferrule/vocabulary.h"
#include "mask/bits.h"
#include "mask/string_tokens.h"
#include "mask/token_trie.h"
#include "support/shared_cache.h"

namespace ferrule::mask {

constexpr std::size_t max_token_bytes = 4096;

/// Everything about a vocabulary that does not depend on a schema.
class TokenIndex {
 public:
  using Node = TokenTrie::Node;

  /// What follows a quote in some token, and could follow a string in JSON.
  struct Remainder {
    std::string_view text;
    bool has_comma;
    /// Whether it goes on inside another string.
    bool spells_text;
  };

  TokenIndex(std::vector<std::string> tokens, const VocabularyOptions& options);

  [[nodiscard]] std::size_t size() const { return size_; }
  [[nodiscard]] std::size_t words() const { return words_for(size_); }
  [[nodiscard]] std::span<const TokenId> stop_ids() const { return stop_ids_; }
  [[nodiscard]] bool is_stop(TokenId token) const;
  [[nodiscard]] std::string_view bytes(TokenId token) const {
    const auto id = static_cast<std::uint32_t>(token);
    if (id >= starts_.size() - 1) return {};
    return {all_bytes_.data() + starts_[id], starts_[id + 1] - starts_[id]};
  }
  [[nodiscard]] std::vector<TokenId> tokens_containing(std::string_view text) const;
  /// Empty if the vocabulary cannot spell it.
  [[nodiscard]] std::optional<std::vector<TokenId>> fewest_tokens(std::string_view text) const;

  [[nodiscard]] const TokenTrie& trie() const { return trie_; }
  /// Every token that is text.
  [[nodiscard]] const Node& tokens() const { return trie_[tokens_root_]; }
  /// The tokens that could stand between lexemes, each without its leading white space.
  [[nodiscard]] const Node& gap_tokens() const { return trie_[gap_root_]; }
  /// The remainders, whose ids index `remainders()`.
  [[nodiscard]] const Node& remainder_root() const { return trie_[remainder_root_]; }
  [[nodiscard]] std::span<const Remainder> remainders() const { return remainders_; }

  [[nodiscard]] const Bits& text_tokens() const { return text_tokens_; }
  /// The tokens that are nothing but white space, of at most `count` bytes.
  [[nodiscard]] const Bits& blank_tokens(std::size_t count) const { return blank_tokens_[count]; }
  /// The gap tokens that begin with more than `count` bytes of white space.
  [[nodiscard]] std::span<const std::uint32_t> indented_beyond(std::size_t count) const {
    return std::span(indented_).first(indented_beyond_[count]);
  }
  /// The tokens that begin at most `count` characters. Null if all do.
  [[nodiscard]] const Bits* at_most_chars(std::uint64_t count) const {
    return count < char_classes_.size() ? &by_chars_[char_classes_[count]] : nullptr;
  }

  [[nodiscard]] bool has_single(std::uint8_t byte) const { return has_single_[byte]; }
  /// Whether each byte that can go on with a character, or be in any text, is a token by itself.
  [[nodiscard]] bool can_finish_characters() const { return first_missing_byte_ >= 0xC0; }
  [[nodiscard]] bool can_spell_any_text() const { return first_missing_byte_ > 0xF4; }
  /// The letter of which a long run takes the fewest tokens.
  [[nodiscard]] char filler() const { return filler_; }

  /// Cached.
  [[nodiscard]] std::shared_ptr<const StringTokens> string_tokens(const StringQuery& query) const;

 private:
  void index_gaps(std::span<const TokenTrie::Item> tokens);
  void index_remainders(std::span<const TokenTrie::Item> tokens);
  void index_lengths();
  void index_runs();

  std::size_t size_;
  std::vector<TokenId> stop_ids_;
  std::string all_bytes_;
  std::vector<std::uint32_t> starts_;

  TokenTrie trie_;
  std::uint32_t tokens_root_ = 0;
  std::uint32_t gap_root_ = 0;
  std::uint32_t remainder_root_ = 0;
  std::vector<Remainder> remainders_;

  Bits text_tokens_;
  std::vector<Bits> blank_tokens_;
  std::vector<std::uint32_t> indented_;
  std::vector<std::size_t> indented_beyond_;
  std::vector<Bits> by_chars_;
  std::vector<std::uint16_t> char_classes_;
  std::array<bool, 256> has_single_{};
  unsigned first_missing_byte_ = ' ';
  char filler_ = 'a';

  mutable support::SharedCache<StringQuery::Key, StringTokens, support::RangeHash> string_cache_;
};

}  // namespace ferrule::mask
