#pragma once

#include <span>
#include <vector>

#include "mask/bits.h"

namespace ferrule::mask {

/// Tokens, as a list or as bits, whichever is quicker to add to a mask.
class TokenSet {
 public:
  TokenSet() = default;
  /// `words` is the length of a mask.
  TokenSet(std::vector<std::uint32_t> ids, std::size_t words);
  /// Their union.
  TokenSet(std::vector<const TokenSet*> parts, std::size_t words);

  void add_to(std::span<MaskWord> mask) const;
  [[nodiscard]] bool is_empty() const { return words_.empty(); }
  [[nodiscard]] std::size_t bytes() const { return words_.capacity() * sizeof(MaskWord); }

 private:
  std::vector<std::uint32_t> words_;
  bool is_list_ = true;
};

}  // namespace ferrule::mask
