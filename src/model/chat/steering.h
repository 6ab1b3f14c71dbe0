#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "ferrule/vocabulary.h"

namespace ferrule::chat {

/// Changes to the model's logits, made before the mask.
struct Steering {
  std::map<TokenId, float> bias{};
  /// Taken from each token that the reply has used: once, and for each use.
  float presence_penalty = 0;
  float frequency_penalty = 0;
  /// Scales down the logits of the last `repetition_window` tokens, the prompt's included.
  float repetition_penalty = 1;
  std::size_t repetition_window = SIZE_MAX;

  /// `tokens` are the prompt and the reply so far. Returns `logits`, or else a changed copy that
  /// lies in `room`.
  [[nodiscard]] std::span<const float> apply(std::span<const float> logits,
                                             std::span<const TokenId> tokens,
                                             std::size_t prompt_size,
                                             std::vector<float>& room) const;
};

}  // namespace ferrule::chat
