#include "model/chat/token_note.h"

#include <algorithm>
#include <functional>
#include <ranges>

#include "model/decode/sampler.h"

namespace ferrule::chat {
namespace {

/// JSON has no infinity, and OpenAI writes this in its place.
constexpr float least_logprob = -9999;

}  // namespace

TokenNote note_token(const model::OutputToken& token, std::span<const float> logits,
                     std::size_t likeliest, const model::Tokenizer& tokenizer) {
  TokenNote note{.token = {.bytes = std::string(tokenizer.vocabulary().bytes(token.id))}};
  if (token.forced) {
    note.source = Source::forced;
    return note;
  }
  std::vector<float> probabilities;
  const float log_total = model::softmax(logits, probabilities);
  const auto odds_of = [&](TokenId id) {
    return Odds{tokenizer.spelling(id), std::clamp(logits[id] - log_total, least_logprob, 0.0F)};
  };
  note.token.logprob = odds_of(token.id).logprob;
  if (token.overruled || token.forbidden) {
    note.source = token.overruled ? Source::budget : Source::mask;
    note.wanted = odds_of(token.overruled ? *token.overruled : *token.forbidden);
  }
  std::vector<TokenId> best(std::min(likeliest, logits.size()));
  const auto logit = [&](TokenId id) { return logits[id]; };
  std::ranges::partial_sort_copy(std::views::iota(TokenId{0}, static_cast<TokenId>(logits.size())),
                                 best, std::greater{}, logit, logit);
  std::ranges::transform(best, std::back_inserter(note.likeliest), odds_of);
  return note;
}

}  // namespace ferrule::chat
