#include "model/llama/special_tokens.h"

#include <llama.h>

#include <algorithm>
#include <functional>
#include <utility>

#include "support/utf8.h"
#include "support/white_space.h"

namespace ferrule::model {
namespace {

using support::first_character_size;
using support::white_space;

std::size_t index_of(char byte) { return static_cast<unsigned char>(byte); }

}  // namespace

SpecialTokens::SpecialTokens(const llama_vocab* vocab) : is_special_(llama_vocab_n_tokens(vocab)) {
  for (TokenId id = 0; id < std::ssize(is_special_); ++id) {
    const int attributes = llama_vocab_get_attr(vocab, id);
    const bool control = (attributes & (LLAMA_TOKEN_ATTR_CONTROL | LLAMA_TOKEN_ATTR_UNKNOWN)) != 0;
    if (!control && (attributes & LLAMA_TOKEN_ATTR_USER_DEFINED) == 0) continue;
    const std::string_view spelling = llama_vocab_get_text(vocab, id);
    const std::size_t visible = spelling.find_first_not_of(white_space);
    if (visible == std::string_view::npos) continue;
    if (!control && first_character_size(spelling) == spelling.size()) continue;

    // An unknown token stands for text that the vocabulary cannot spell, so it may stay.
    is_special_[id] = (attributes & LLAMA_TOKEN_ATTR_UNKNOWN) == 0;
    is_first_visible_byte_[index_of(spelling[visible])] = true;
    by_first_byte_[index_of(spelling.front())].push_back({
        .id = id,
        .spelling = std::string(spelling),
        .user_defined = !control,
        .strips_left = (attributes & LLAMA_TOKEN_ATTR_LSTRIP) != 0,
        .strips_right = (attributes & LLAMA_TOKEN_ATTR_RSTRIP) != 0,
    });
  }
  for (std::vector<SpecialToken>& tokens : by_first_byte_) {
    std::ranges::stable_sort(tokens, std::greater{},
                             [](const SpecialToken& token) { return token.spelling.size(); });
  }
}

bool SpecialTokens::contains(TokenId token) const { return is_special_[token]; }

std::span<const SpecialToken> SpecialTokens::starting_with(char byte) const {
  return by_first_byte_[index_of(byte)];
}

bool SpecialTokens::could_end_in(std::string_view text) const {
  for (const std::vector<SpecialToken>& tokens : by_first_byte_) {
    for (const SpecialToken& token : tokens) {
      const std::string_view spelling = token.spelling;
      for (std::size_t start = 1; start < spelling.size(); ++start) {
        if (text.starts_with(spelling.substr(start))) return true;
      }
    }
  }
  return false;
}

std::vector<std::size_t> SpecialTokens::guard_offsets(std::string_view text) const {
  std::vector<std::size_t> offsets;
  const std::size_t first = text.find_first_not_of(white_space);
  for (std::size_t at = first; at < text.size(); ++at) {
    if (is_first_visible_byte_[index_of(text[at])] ||
        (at == first && could_end_in(text.substr(at)))) {
      offsets.push_back(at);
    }
  }
  return offsets;
}

}  // namespace ferrule::model
