#pragma once

#include <optional>
#include <string>
#include <vector>

#include "ferrule/constraint.h"

namespace ferrule::mask {

constexpr TokenId stop = 256;

/// Each byte under its own id, a stop token, and tokens that cross the ends of lexemes.
inline Vocabulary small_vocabulary(std::size_t cache_bytes = 1 << 20) {
  std::vector<std::string> tokens(stop + 1);
  for (int byte = 0; byte < stop; ++byte) tokens[byte] = static_cast<char>(byte);
  for (const std::string first : {"", "a", "\"", "\"a", "1", " ", "\xA9"}) {
    for (const char* rest : {"\":", "\",", "\",\"a\"", "\"}", "\":1,\"a", "ab", "1", ",", "]",
                             "},{", " ", "\\n", "\xC3"}) {
      tokens.push_back(first + rest);
    }
  }
  return {tokens, {.stop_ids = {stop}, .cache_bytes = cache_bytes}};
}

inline std::vector<TokenId> allowed_by_mask(Matcher& matcher, const Vocabulary& vocabulary) {
  std::vector<MaskWord> mask(vocabulary.mask_words(), ~MaskWord{0});
  matcher.fill_mask(mask);
  std::vector<TokenId> tokens;
  for (TokenId token = 0; static_cast<std::size_t>(token) < 32 * mask.size(); ++token) {
    if ((mask[token >> 5] >> (token & 31) & 1) != 0) tokens.push_back(token);
  }
  return tokens;
}

inline std::vector<TokenId> allowed_by_trial(const Matcher& matcher, const Vocabulary& vocabulary) {
  std::vector<TokenId> tokens;
  for (TokenId token = 0; static_cast<std::size_t>(token) < vocabulary.size(); ++token) {
    if (matcher.fork().accept(token)) tokens.push_back(token);
  }
  return tokens;
}

}  // namespace ferrule::mask
