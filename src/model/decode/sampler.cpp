#include "model/decode/sampler.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <limits>
#include <stdexcept>
#include <utility>

#include "ferrule/logits.h"
#include "model/errors.h"

namespace ferrule::model {
namespace {

struct Candidate {
  TokenId token;
  float weight;
};

std::vector<MaskWord> all_of(std::span<const float> logits) {
  return std::vector((logits.size() + 31) / 32, ~MaskWord{0});
}

double total_weight(std::span<const Candidate> candidates) {
  double total = 0;
  for (const Candidate& candidate : candidates) total += candidate.weight;
  return total;
}

void keep_likeliest(std::vector<Candidate>& candidates, std::size_t count) {
  if (count == 0 || count >= candidates.size()) return;
  const auto end = candidates.begin() + static_cast<std::ptrdiff_t>(count);
  std::ranges::partial_sort(candidates, end, {}, [](const Candidate& candidate) {
    return std::pair(-candidate.weight, candidate.token);
  });
  candidates.erase(end, candidates.end());
}

/// Keeps the fewest candidates that hold `share` of the weight.
void keep_nucleus(std::vector<Candidate>& candidates, double share) {
  const double total = total_weight(candidates);
  // Those below the floor cannot add up to the rest of the weight, so they need no sorting.
  const double floor = (1 - share) * total / static_cast<double>(candidates.size());
  std::erase_if(candidates, [&](const Candidate& c) { return c.weight < floor; });
  std::ranges::stable_sort(candidates, std::greater{}, &Candidate::weight);
  std::size_t kept = 0;
  for (double sum = 0; kept < candidates.size() && sum < share * total; ++kept) {
    sum += candidates[kept].weight;
  }
  candidates.resize(kept);
}

/// Above 0 and below 1, by SplitMix64. The standard's distributions differ between libraries, and a
/// seed should not.
double uniform(std::uint64_t draw, TokenId token) {
  std::uint64_t bits = draw + 0x9e3779b97f4a7c15 * static_cast<std::uint64_t>(token);
  bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
  bits = (bits ^ bits >> 27) * 0x94d049bb133111eb;
  return (static_cast<double>((bits ^ bits >> 31) >> 12) + 0.5) * 0x1p-52;
}

/// Each candidate finishes after an exponential time, at the rate of its weight. Batches round the
/// weights differently, which here changes only a near tie. Along a running sum, every error would
/// shift all the later candidates.
TokenId winner_of_race(std::span<const Candidate> candidates, std::uint64_t draw) {
  TokenId winner = candidates.front().token;
  double earliest = std::numeric_limits<double>::infinity();
  for (const auto& [token, weight] : candidates) {
    const double chance = uniform(draw, token);
    // The logarithm is at least this, so few candidates need it.
    if (chance >= earliest * weight) continue;
    if (const double time = -std::log1p(-chance) / weight; time < earliest) {
      earliest = time;
      winner = token;
    }
  }
  return winner;
}

}  // namespace

void validate(const Sampling& sampling) {
  if (!std::isfinite(sampling.temperature) || sampling.temperature < 0) {
    throw std::invalid_argument("the temperature must be zero or more");
  }
  if (std::isnan(sampling.top_p) || sampling.top_p <= 0 || sampling.top_p > 1) {
    throw std::invalid_argument("top-p must be above 0 and at most 1");
  }
}

Sampler::Sampler(const Sampling& sampling)
    : sampling_(sampling), random_(sampling.seed ? *sampling.seed : std::random_device{}()) {
  validate(sampling);
}

TokenId Sampler::choose(std::span<const float> logits, std::span<const MaskWord> mask) {
  const TokenId best = masked_argmax(logits, mask).value();
  if (sampling_.temperature == 0 || !std::isfinite(logits[best])) return best;

  probabilities_.resize(logits.size());
  masked_softmax(logits, mask, sampling_.temperature, probabilities_);
  const float least = sampling_.min_p * probabilities_[best];
  std::vector<Candidate> candidates;
  for (TokenId token = 0; token < std::ssize(logits); ++token) {
    const float weight = probabilities_[token];
    if (weight > 0 && weight >= least) candidates.push_back({token, weight});
  }
  keep_likeliest(candidates, sampling_.top_k);
  if (sampling_.top_p < 1) keep_nucleus(candidates, sampling_.top_p);

  return winner_of_race(candidates, random_());
}

TokenId Sampler::choose(std::span<const float> logits) { return choose(logits, all_of(logits)); }

TokenId favourite_of(std::span<const float> logits) {
  const std::optional<TokenId> favourite = masked_argmax(logits, all_of(logits));
  // One NaN inside the model spreads to every logit.
  if (!favourite || !std::isfinite(logits[*favourite]) || std::isnan(logits.front())) {
    throw ModelError("the model's output is not a number, so its weights are probably damaged");
  }
  return *favourite;
}

float softmax(std::span<const float> logits, std::vector<float>& probabilities) {
  probabilities.resize(logits.size());
  return masked_softmax(logits, all_of(logits), 1, probabilities);
}

TokenProbabilities probabilities_of(TokenId token, std::span<const float> logits,
                                    std::span<const MaskWord> mask) {
  std::vector<float> probabilities;
  const float log_total = softmax(logits, probabilities);
  if (!std::isfinite(logits[token])) return {};
  TokenProbabilities found{.chosen = probabilities[token]};
  for (TokenId id = 0; id < std::ssize(logits); ++id) {
    if (probabilities[id] >= min_rival_probability && id != token) {
      found.rivals.push_back({id, probabilities[id], allows(mask, id)});
    }
  }
  const float allowed = std::exp(masked_softmax(logits, mask, 1, probabilities) - log_total);
  // The two sums round apart.
  found.allowed = std::max(found.chosen, std::min(allowed, 1.0F));
  return found;
}

}  // namespace ferrule::model
