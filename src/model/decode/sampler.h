#pragma once

#include <random>
#include <span>
#include <vector>

#include "ferrule/vocabulary.h"
#include "model/request.h"

namespace ferrule::model {

/// Throws std::invalid_argument for a temperature or top-p out of range.
void validate(const Sampling& sampling);

/// Chooses one request's tokens. It has its own random numbers, so no other request affects it.
class Sampler {
 public:
  explicit Sampler(const Sampling& sampling);

  /// `mask` allows at least one token.
  TokenId choose(std::span<const float> logits, std::span<const MaskWord> mask);
  TokenId choose(std::span<const float> logits);

 private:
  Sampling sampling_;
  std::mt19937_64 random_;
  std::vector<float> probabilities_;
};

/// The likeliest token. Throws ModelError if the logits are not numbers.
TokenId favourite_of(std::span<const float> logits);

/// Returns the logarithm of the sum of exponentials.
float softmax(std::span<const float> logits, std::vector<float>& probabilities);

TokenProbabilities probabilities_of(TokenId token, std::span<const float> logits,
                                    std::span<const MaskWord> mask);

inline bool allows(std::span<const MaskWord> mask, TokenId token) {
  return (mask[token >> 5] >> (token & 31) & 1) != 0;
}

}  // namespace ferrule::model
