#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/llama/tokenizer.h"
#include "model/request.h"

namespace ferrule::chat {

/// A token, and the logarithm of its probability before the mask, the temperature and penalties.
struct Odds {
  std::string bytes{};
  float logprob = 0;
};

/// Who chose a token.
enum class Source : std::uint8_t {
  model,
  forced,  ///< The schema left no choice, so the model was not asked.
  mask,    ///< The model's favourite broke the schema.
  budget,  ///< The model's choice could not be finished in time.
};

struct TokenNote {
  Odds token{};
  /// The characters that it completes.
  std::string text{};
  Source source = Source::model;
  /// What the mask or the budget refused.
  std::optional<Odds> wanted{};
  std::vector<Odds> likeliest{};
};

/// `logits` are those from which the token was chosen, unless it was forced. Leaves `text` empty.
TokenNote note_token(const model::OutputToken& token, std::span<const float> logits,
                     std::size_t likeliest, const model::Tokenizer& tokenizer);

}  // namespace ferrule::chat
