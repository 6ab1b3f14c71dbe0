#include "ferrule/logits.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <stdexcept>

#include "mask/bits.h"

// Highway compiles this file once for each instruction set, and picks one at run time.
#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "mask/logits.cpp"
#include <hwy/foreach_target.h>  // Before highway.h.
#include <hwy/highway.h>
// After highway.h.
#include <hwy/contrib/math/math-inl.h>

HWY_BEFORE_NAMESPACE();
namespace ferrule::HWY_NAMESPACE {

// SVE's vectors are built-in types, so an operation that takes no tag is found only through `hn`.
namespace hn = hwy::HWY_NAMESPACE;
using Tag = hn::CappedTag<float, 32>;

constexpr float forbidden = -std::numeric_limits<float>::infinity();

/// One vector of logits, with minus infinity in each lane whose bit in `bits` is clear.
HWY_INLINE hn::Vec<Tag> masked(const float* logits, std::uint64_t bits) {
  const Tag tag;
  const auto allowed = LoadMaskBits(tag, reinterpret_cast<const std::uint8_t*>(&bits));
  return hn::IfThenElse(allowed, LoadU(tag, logits), Set(tag, forbidden));
}

// These take 32 logits for each word.

void apply_words(float* logits, const MaskWord* mask, std::size_t words) {
  const Tag tag;
  for (std::size_t word = 0; word < words; ++word, logits += 32) {
    if (mask[word] == ~MaskWord{0}) continue;
    for (std::size_t i = 0; i < 32; i += Lanes(tag))
      StoreU(masked(logits + i, mask[word] >> i), tag, logits + i);
  }
}

/// The first word that holds the highest allowed logit, or `words` if none is above minus infinity.
std::size_t best_word(const float* logits, const MaskWord* mask, std::size_t words) {
  const Tag tag;
  auto highest = Set(tag, forbidden);
  std::size_t best = words;
  for (std::size_t word = 0; word < words; ++word, logits += 32) {
    for (std::size_t i = 0; i < 32 && mask[word] != 0; i += Lanes(tag)) {
      const auto values = masked(logits + i, mask[word] >> i);
      const auto is_higher = hn::Gt(values, highest);
      if (AllFalse(tag, is_higher)) continue;
      highest = MaxOfLanes(tag, hn::IfThenElse(is_higher, values, highest));
      best = word;
    }
  }
  return best;
}

/// Writes the exponential of each `(logit - highest) * scale`, and returns their sum.
double exponentiate_words(const float* logits, const MaskWord* mask, std::size_t words,
                          float highest, float scale, float* out) {
  const Tag tag;
  // Below this the result is subnormal, which is slow, and counts for nothing.
  const auto least = Set(tag, -87.0F);
  double total = 0;
  for (std::size_t word = 0; word < words; ++word, logits += 32, out += 32) {
    auto sum = Zero(tag);
    for (std::size_t i = 0; i < 32; i += Lanes(tag)) {
      const auto power =
          hn::Mul(hn::Sub(masked(logits + i, mask[word] >> i), Set(tag, highest)), Set(tag, scale));
      const auto counts = hn::Gt(power, least);
      const auto weight =
          AllFalse(tag, counts)
              ? Zero(tag)
              : hn::IfThenElseZero(counts, Exp(tag, hn::IfThenElseZero(counts, power)));
      StoreU(weight, tag, out + i);
      sum = hn::Add(sum, weight);
    }
    total += hn::GetLane(SumOfLanes(tag, sum));
  }
  return total;
}

}  // namespace ferrule::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace ferrule {

HWY_EXPORT(apply_words);
HWY_EXPORT(best_word);
HWY_EXPORT(exponentiate_words);

void apply_mask(std::span<float> logits, std::span<const MaskWord> mask) {
  const std::size_t words = std::min(logits.size() / 32, mask.size());
  HWY_DYNAMIC_DISPATCH(apply_words)(logits.data(), mask.data(), words);
  for (auto id = static_cast<std::uint32_t>(32 * words); id < logits.size(); ++id) {
    if (id / 32 >= mask.size() || !mask::has_bit(mask, id))
      logits[id] = -std::numeric_limits<float>::infinity();
  }
}

std::optional<TokenId> masked_argmax(std::span<const float> logits,
                                     std::span<const MaskWord> mask) {
  const std::size_t count = std::min(logits.size(), 32 * mask.size());
  const std::size_t words = count / 32;
  std::optional<TokenId> best;
  const auto scan = [&](std::size_t begin, std::size_t end) {
    for (auto id = static_cast<std::uint32_t>(begin); id < end; ++id) {
      if (!mask::has_bit(mask, id)) continue;
      if (!best || logits[id] > logits[*best] || std::isnan(logits[*best]))
        best = static_cast<TokenId>(id);
    }
  };
  const std::size_t word = HWY_DYNAMIC_DISPATCH(best_word)(logits.data(), mask.data(), words);
  if (word < words) scan(32 * word, 32 * word + 32);
  scan(word < words ? 32 * words : 0, count);
  return best;
}

float masked_softmax(std::span<const float> logits, std::span<const MaskWord> mask,
                     float temperature, std::span<float> probabilities) {
  const std::optional<TokenId> best = masked_argmax(logits, mask);
  if (!best || !std::isfinite(logits[*best]) || !(temperature > 0) ||
      probabilities.size() != logits.size()) {
    throw std::invalid_argument(
        "a softmax needs a finite highest logit, a positive temperature and room for each logit");
  }
  const float highest = logits[*best];
  const float scale = std::min(1 / temperature, std::numeric_limits<float>::max());
  const std::size_t words = std::min(logits.size() / 32, mask.size());
  double total = HWY_DYNAMIC_DISPATCH(exponentiate_words)(logits.data(), mask.data(), words,
                                                          highest, scale, probabilities.data());
  for (auto id = static_cast<std::uint32_t>(32 * words); id < logits.size(); ++id) {
    const bool counts =
        id / 32 < mask.size() && mask::has_bit(mask, id) && std::isfinite(logits[id]);
    probabilities[id] = counts ? std::exp((logits[id] - highest) * scale) : 0;
    total += probabilities[id];
  }
  const auto share = static_cast<float>(1 / total);
  for (float& probability : probabilities) probability *= share;
  return highest * scale + static_cast<float>(std::log(total));
}

}  // namespace ferrule
#endif
