#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "ferrule/matcher.h"
#include "mask/language.h"

namespace ferrule::mask {

enum class Stage : std::uint8_t { reasoning, value, stopped };

/// Where an output stands, apart from its budget.
struct Position {
  /// While reasoning, it waits at the start of the value.
  Cursor cursor;
  /// How many bytes of the end marker the reasoning ends with.
  std::uint32_t matched = 0;
  Stage stage = Stage::value;
};

/// A free section before the value, which any text may fill until its end marker.
class Reasoning {
 public:
  /// `end` is a token or a text. Throws std::invalid_argument if no output could hold it.
  Reasoning(const ReasoningEnd& end, const TokenIndex& index);

  /// Set if the marker is a token; otherwise it is `marker()`.
  [[nodiscard]] std::optional<TokenId> token() const { return token_; }
  [[nodiscard]] const std::string& marker() const { return marker_; }

  /// Returns false if the token is neither text nor the marker. If it ends the section, `bytes`
  /// becomes its part after the marker, and otherwise empty.
  bool advance(Position& position, TokenId token, std::string_view& bytes) const;

  /// The tokens that end the section.
  [[nodiscard]] std::vector<TokenId> enders(std::uint32_t matched, const TokenIndex& index) const;

 private:
  std::optional<TokenId> token_;
  std::string marker_;
  /// For each count of matched bytes, the next shorter count that also matches.
  std::vector<std::uint32_t> fallbacks_;
  std::vector<TokenId> containing_;
};

}  // namespace ferrule::mask
