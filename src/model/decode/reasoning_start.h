#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "model/llama/tokenizer.h"

namespace ferrule::model {

/// Finds out whether a model opens its reasoning. A marker of several tokens counts only when it is
/// whole, since a reply too may start with the `<` of `<think>`.
class ReasoningStart {
 public:
  enum class Finding : std::uint8_t { undecided, reasons, replies };

  ReasoningStart(std::vector<TokenId> marker, Tokenizer tokenizer);

  /// While undecided, it appends `favourite` to `tokens`, up to `room` times. Then it takes those
  /// back. `logits` follow `tokens`.
  Finding advance(TokenId favourite, std::span<const float> logits, std::vector<TokenId>& tokens,
                  std::size_t room);

  /// Those of the first call, from which a reply starts.
  [[nodiscard]] std::span<const float> first_logits() const { return first_logits_; }

 private:
  [[nodiscard]] Finding weigh(TokenId favourite);

  std::vector<TokenId> marker_;
  Tokenizer tokenizer_;
  std::vector<float> first_logits_;
  std::size_t held_ = 0;
  std::string spelled_;
};

}  // namespace ferrule::model
