#pragma once

#include <string>
#include <utility>
#include <vector>

#include "ferrule/vocabulary.h"

namespace ferrule::base {

inline constexpr TokenId byte_stop_token = 256;

/// Each byte is the token of its own number, for work that must depend on no model.
inline Vocabulary make_byte_vocabulary() {
  std::vector<std::string> tokens(byte_stop_token + 1);
  for (TokenId byte = 0; byte < byte_stop_token; ++byte) tokens[byte] = static_cast<char>(byte);
  return Vocabulary(std::move(tokens), {.stop_ids = {byte_stop_token}});
}

}  // namespace ferrule::base
