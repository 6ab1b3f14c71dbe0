#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "grammar/recognizer.h"
#include "mask/json_reserves.h"

namespace ferrule::mask {

/// What it takes to finish a grammar's text and write a stop token. The rest of an open JSON value
/// is tokenized apart from what follows it. Not thread-safe.
class GrammarReserves {
 public:
  GrammarReserves(const TokenIndex& index, const grammar::Grammar& grammar,
                  grammar::Recognizer& recognizer);

  /// Whether any completion of so many bytes fits.
  [[nodiscard]] bool surely_fits(std::uint64_t bytes, std::uint64_t tokens_left) const {
    return spells_bytewise_ && bytes < tokens_left && bytes <= json::max_completion_bytes;
  }
  bool readings_surely_fit(const grammar::Cursor& cursor, std::uint64_t tokens_left);
  bool fits(const grammar::Cursor& cursor, std::uint64_t tokens_left, support::Arena& arena);
  /// At least the length of the cursor's completion, if that is spelled bytewise.
  std::uint64_t most_bytes(const grammar::Cursor& cursor, support::Arena& arena);
  /// What remains for an open value and the stop token, once the text after it is set aside.
  std::uint64_t left_for_value(const grammar::Strand& value, std::uint64_t tokens_left);

  std::optional<std::vector<TokenId>> plan(std::string_view before, const grammar::Cursor& cursor,
                                           support::Arena& arena);

 private:
  /// The tokens are counted only if the bytes leave it open.
  struct Length {
    std::uint64_t bytes;
    std::optional<std::uint64_t> tokens{};
  };

  Length& length_of(const grammar::Reading& reading);
  std::uint64_t tokens_to_finish(const grammar::Reading& reading);
  std::optional<std::vector<TokenId>> plan(std::string_view before,
                                           const grammar::Reading& reading);
  std::optional<std::vector<TokenId>> plan(const grammar::Strand& value, support::Arena& arena);

  const TokenIndex& index_;
  grammar::Recognizer& recognizer_;
  JsonReserves values_;
  /// Whether each byte of a completion is a token.
  bool spells_bytewise_ = true;
  std::unordered_map<const grammar::Reading*, Length> lengths_;
};

}  // namespace ferrule::mask
