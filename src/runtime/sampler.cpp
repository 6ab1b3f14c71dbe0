#include "runtime/sampler.h"

#include <algorithm>
#include <cmath>
#include <functional>
#include <stdexcept>
#include <utility>

#include "ferrule/logits.h"
#include "runtime/errors.h"

namespace ferrule::runtime {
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

  // The standard's distributions differ between libraries, and a seed should not.
  double left = static_cast<double>(random_() >> 11) * 0x1p-53 * total_weight(candidates);
  for (const Candidate& candidate : candidates) {
    left -= candidate.weight;
    if (left < 0) return candidate.token;
  }
  return best;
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

}  // namespace ferrule::runtime
