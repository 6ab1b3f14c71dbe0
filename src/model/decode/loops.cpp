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

std::optional<Sampling> LoopEscape::next_try(Result& answer) {
  if (samples_ == 0) {
    if (!ran_out_in_a_loop(answer)) return std::nullopt;
    greedy_ = answer;
  } else if (answer.cut_short.empty()) {
    answer.is_sampled = true;
    return std::nullopt;
  } else if (samples_ == temperatures.size()) {
    answer = std::move(greedy_);
    return std::nullopt;
  }
  sampling_.seed = sampling_.seed.value_or(0);
  sampling_.temperature = temperatures.at(samples_++);
  return sampling_;
}

}  // namespace ferrule::model
