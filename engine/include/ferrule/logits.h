#pragma once

#include <optional>
#include <span>

#include "ferrule/vocabulary.h"

namespace ferrule {

/// Sets to minus infinity each logit that `mask` forbids, and any that lie past its end.
void apply_mask(std::span<float> logits, std::span<const MaskWord> mask);

/// The allowed token with the highest logit, the lowest id among equals. Empty if none is allowed.
std::optional<TokenId> masked_argmax(std::span<const float> logits, std::span<const MaskWord> mask);

/// Writes the softmax of the allowed logits over `temperature` into `probabilities`, which is as
/// long as `logits`, and zero for the others. Returns the logarithm of the sum of exponentials.
/// Throws std::invalid_argument unless the highest allowed logit is finite.
float masked_softmax(std::span<const float> logits, std::span<const MaskWord> mask,
                     float temperature, std::span<float> probabilities);

}  // namespace ferrule
