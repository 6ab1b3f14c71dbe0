#include "model/decode/reasoning_start.h"

#include <utility>

#include "model/llama/special_tokens.h"
#include "support/white_space.h"

namespace ferrule::model {

ReasoningStart::ReasoningStart(std::vector<TokenId> marker, Tokenizer tokenizer)
    : marker_(std::move(marker)), tokenizer_(std::move(tokenizer)) {}

ReasoningStart::Finding ReasoningStart::weigh(TokenId favourite) {
  if (held_ == 0 && favourite != marker_.front() &&
      tokenizer_.special_tokens().contains(marker_.front()))
    return Finding::replies;
  // By text, since a model may join the marker's end to a line break.
  std::string marker;
  for (const TokenId token : marker_) marker += tokenizer_.spelling(token);
  spelled_ += tokenizer_.spelling(favourite);
  if (support::trim(spelled_).starts_with(support::trim(marker))) return Finding::reasons;
  return marker.starts_with(spelled_) ? Finding::undecided : Finding::replies;
}

ReasoningStart::Finding ReasoningStart::advance(TokenId favourite, std::span<const float> logits,
                                                std::vector<TokenId>& tokens, std::size_t room) {
  if (held_ == 0) first_logits_.assign(logits.begin(), logits.end());
  const Finding finding = weigh(favourite);
  if (finding == Finding::undecided && held_ + 1 < room) {
    ++held_;
    tokens.push_back(favourite);
    return finding;
  }
  tokens.resize(tokens.size() - held_);
  return finding == Finding::reasons ? finding : Finding::replies;
}

}  // namespace ferrule::model
