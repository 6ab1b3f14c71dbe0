#include "model/chat/steering.h"

#include <algorithm>

namespace ferrule::chat {

std::span<const float> Steering::apply(std::span<const float> logits,
                                       std::span<const TokenId> tokens, std::size_t prompt_size,
                                       std::vector<float>& room) const {
  if (bias.empty() && presence_penalty == 0 && frequency_penalty == 0 && repetition_penalty == 1) {
    return logits;
  }
  room.assign(logits.begin(), logits.end());
  for (const TokenId token : tokens.last(std::min(repetition_window, tokens.size()))) {
    const float logit = logits[token];
    room[token] = logit > 0 ? logit / repetition_penalty : logit * repetition_penalty;
  }
  std::vector<bool> is_used(logits.size());
  for (const TokenId token : tokens.subspan(prompt_size)) {
    room[token] -= frequency_penalty + (is_used[token] ? 0 : presence_penalty);
    is_used[token] = true;
  }
  for (const auto& [token, amount] : bias) room[token] += amount;
  return room;
}

}  // namespace ferrule::chat
