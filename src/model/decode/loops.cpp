#include "model/decode/loops.h"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

namespace ferrule::model {
namespace {

/// Longer than the keys and punctuation that the records of a list share.
constexpr std::size_t phrase_tokens = 16;
constexpr std::size_t least_repeats = 3;
constexpr std::array temperatures{0.7F, 1.0F};

bool ran_out_in_a_loop(const Result& result) {
  if (result.cut_short.empty()) return false;
  std::set<std::array<TokenId, phrase_tokens>> phrases;
  std::array<TokenId, phrase_tokens> phrase{};
  for (const OutputToken& token : result.tokens) {
    std::shift_left(phrase.begin(), phrase.end(), 1);
    phrase.back() = token.id;
    phrases.insert(phrase);
  }
  return phrases.size() * least_repeats <= result.tokens.size();
}

}  // namespace

Escape escape_loops(Request request, const std::function<Result(Request)>& run) {
  Result greedy = run(request);
  if (request.options.max_tokens || !ran_out_in_a_loop(greedy)) return {std::move(greedy)};
  Sampling& sampling = request.options.sampling;
  sampling.seed = sampling.seed.value_or(0);
  for (const float temperature : temperatures) {
    sampling.temperature = temperature;
    Result sampled = run(request);
    if (sampled.error.empty() && sampled.cut_short.empty())
      return {.result = std::move(sampled), .is_sampled = true};
  }
  return {std::move(greedy)};
}

}  // namespace ferrule::model
