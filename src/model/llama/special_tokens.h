#pragma once

#include <array>
#include <cstddef>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ferrule/vocabulary.h"

struct llama_vocab;

namespace ferrule::model {

/// A token that is recognised by its spelling before the rest of a text is tokenized.
struct SpecialToken {
  TokenId id = 0;
  std::string spelling;
  /// llama.cpp recognises such a token even when it is asked not to.
  bool user_defined = false;
  bool strips_left = false;
  bool strips_right = false;
};

/// A vocabulary's control and user-defined tokens. User-defined tokens that are one character, or
/// only white space, are left out: they are how that vocabulary spells ordinary text.
class SpecialTokens {
 public:
  explicit SpecialTokens(const llama_vocab* vocab);

  [[nodiscard]] bool contains(TokenId token) const;

  /// Those whose spelling starts with `byte`, longest first.
  [[nodiscard]] std::span<const SpecialToken> starting_with(char byte) const;

  /// Ascending offsets in `text`, such that the spelling of any special token that overlaps `text`
  /// covers one of them, whatever is put around `text` or deleted from it. None is at white
  /// space, so trimming drops none.
  [[nodiscard]] std::vector<std::size_t> guard_offsets(std::string_view text) const;

 private:
  [[nodiscard]] bool could_end_in(std::string_view text) const;

  std::array<std::vector<SpecialToken>, 256> by_first_byte_;
  std::array<bool, 256> is_first_visible_byte_{};
  std::vector<bool> is_special_;
};

}  // namespace ferrule::model
