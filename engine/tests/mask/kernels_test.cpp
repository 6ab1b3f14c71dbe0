// Each instruction set that this CPU runs, against plain loops.

#include "mask/kernels.h"

#include <gtest/gtest.h>
#include <hwy/targets.h>

#include <cmath>
#include <limits>
#include <random>

#include "ferrule/logits.h"
#include "mask/bits.h"

namespace ferrule::mask {
namespace {

constexpr float infinity = std::numeric_limits<float>::infinity();

class Kernels : public testing::TestWithParam<std::int64_t> {
 protected:
  void SetUp() override { hwy::SetSupportedTargetsForTest(GetParam()); }
  void TearDown() override { hwy::SetSupportedTargetsForTest(0); }

  Bits random_bits(std::size_t words) {
    Bits bits(words);
    for (MaskWord& word : bits)
      word = std::array<MaskWord, 4>{0, ~0U, 1U << random() % 32,
                                     static_cast<MaskWord>(random())}[random() % 4];
    return bits;
  }

  /// With many ties, and some that are not finite.
  std::vector<float> random_logits(std::size_t count) {
    std::vector<float> logits(count);
    const auto range = 1 + random() % 300;
    for (float& logit : logits) {
      const auto roll = random() % range;
      logit = roll == 0 ? -infinity : roll == 7 ? std::nanf("") : static_cast<float>(roll) / 16 - 9;
    }
    return logits;
  }

  std::mt19937 random{5};
};

INSTANTIATE_TEST_SUITE_P(Targets, Kernels, testing::ValuesIn(hwy::SupportedAndGeneratedTargets()),
                         [](const auto& target) { return hwy::TargetName(target.param); });

TEST_P(Kernels, MasksCombineWordByWord) {
  for (std::size_t words = 0; words < 70; ++words) {
    const Bits a = random_bits(words);
    const Bits b = random_bits(words);
    const Bits before = random_bits(words);
    Bits assigned = before;
    Bits added = before;
    assign_common(assigned, a, b);
    add_common(added, a, b);
    for (std::size_t i = 0; i < words; ++i) {
      ASSERT_EQ(assigned[i], a[i] & b[i]);
      ASSERT_EQ(added[i], before[i] | (a[i] & b[i]));
    }
  }
}

TEST_P(Kernels, MaskingAndArgmaxSeeOnlyAllowedLogits) {
  for (std::uint32_t count = 0; count < 600; ++count) {
    const std::vector<float> logits = random_logits(count);
    const Bits mask = random_bits(count / 32 + random() % 3 - (count >= 32 ? 1 : 0));
    std::vector<float> masked = logits;
    apply_mask(masked, mask);
    std::optional<float> highest;
    for (std::uint32_t id = 0; id < count; ++id) {
      const bool is_allowed = id / 32 < mask.size() && has_bit(mask, id);
      ASSERT_EQ(std::bit_cast<std::uint32_t>(masked[id]),
                std::bit_cast<std::uint32_t>(is_allowed ? logits[id] : -infinity));
      if (is_allowed) highest = std::fmax(highest.value_or(logits[id]), logits[id]);
    }
    const std::optional<TokenId> best = masked_argmax(logits, mask);
    ASSERT_EQ(best.has_value(), highest.has_value());
    if (!best || std::isnan(*highest)) continue;
    ASSERT_TRUE(has_bit(mask, *best) && logits[*best] == *highest);
    for (TokenId id = 0; id < *best; ++id)
      ASSERT_FALSE(has_bit(mask, id) && logits[id] == *highest);
  }
}

TEST_P(Kernels, SoftmaxSharesOutTheAllowedLogits) {
  for (std::uint32_t count = 1; count < 300; ++count) {
    std::vector<float> logits = random_logits(count);
    Bits mask = random_bits(words_for(count));
    logits.back() = 1;
    set_bit(mask, count - 1);
    const float temperature = count % 2 == 0 ? 0.1F : 1.5F;
    std::vector<double> weights(count);
    double total = 0;
    for (std::uint32_t id = 0; id < count; ++id) {
      if (has_bit(mask, id) && !std::isnan(logits[id]))
        total += weights[id] = std::exp(double{logits[id]} / temperature);
    }
    std::vector<float> probabilities(count, 7);
    ASSERT_NEAR(masked_softmax(logits, mask, temperature, probabilities), std::log(total), 1e-4);
    for (std::uint32_t id = 0; id < count; ++id)
      ASSERT_NEAR(probabilities[id], weights[id] / total, 1e-5);
  }
}

}  // namespace
}  // namespace ferrule::mask
