#include "model/decode/sampler.h"

#include <gmock/gmock.h>

#include <array>
#include <cmath>

namespace ferrule::model {
namespace {

using testing::DoubleNear;
using testing::Pointwise;

const std::array logits{std::log(0.5F), std::log(0.3F), std::log(0.15F), std::log(0.05F)};
constexpr std::array<MaskWord, 1> all_but_first{0b1110};

std::vector<double> frequencies(const Sampling& sampling) {
  constexpr int draws = 20000;
  Sampler sampler(sampling);
  std::vector<double> shares(logits.size());
  for (int i = 0; i < draws; ++i) shares[sampler.choose(logits, all_but_first)] += 1.0 / draws;
  return shares;
}

auto are_near(const std::vector<double>& shares) { return Pointwise(DoubleNear(0.01), shares); }

TEST(Sampler, TakesTheLikeliestAllowedTokenByDefault) {
  EXPECT_THAT(frequencies({}), are_near({0, 1, 0, 0}));
}

TEST(Sampler, DrawsAllowedTokensInTheModelsProportions) {
  EXPECT_THAT(frequencies({.temperature = 1, .seed = 1}), are_near({0, 0.6, 0.3, 0.1}));
}

TEST(Sampler, HalfTheTemperatureSquaresTheOdds) {
  EXPECT_THAT(frequencies({.temperature = 0.5, .seed = 1}),
              are_near({0, 36.0 / 46, 9.0 / 46, 1.0 / 46}));
}

TEST(Sampler, TopPCountsOnlyAllowedTokens) {
  EXPECT_THAT(frequencies({.temperature = 1, .top_p = 0.85, .seed = 1}),
              are_near({0, 2.0 / 3, 1.0 / 3, 0}));
  EXPECT_THAT(frequencies({.temperature = 1, .top_p = 1e-9, .seed = 1}), are_near({0, 1, 0, 0}));
}

TEST(Sampler, ProbabilitiesIgnoreTheMask) {
  const TokenProbabilities probabilities = probabilities_of(2, logits, all_but_first);
  EXPECT_NEAR(probabilities.chosen, 0.15, 1e-6);
  EXPECT_NEAR(probabilities.allowed, 0.5, 1e-6);
}

TEST(Sampler, RefusesOptionsOutOfRange) {
  for (const Sampling& bad : {Sampling{.temperature = -1}, Sampling{.temperature = NAN},
                              Sampling{.top_p = 0}, Sampling{.top_p = 1.5}}) {
    EXPECT_THROW(validate(bad), std::invalid_argument);
  }
}

}  // namespace
}  // namespace ferrule::model
