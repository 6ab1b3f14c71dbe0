#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "model/chat/passage.h"
#include "model/decode/transcript.h"
#include "model/llama/tokenizer.h"

namespace ferrule::model {

struct ReasoningLimits {
  /// The fewest tokens in which the reply can be written, if it must hold a value or a call.
  std::size_t reserve = 0;
  std::size_t max_tokens = SIZE_MAX;
  /// The budget once the model has started to think.
  std::size_t budget = 0;
};

/// Writes what a model thinks before it replies, if it does, and ends that in time for the reply.
class Reasoning {
 public:
  /// Takes the markers from `prompt`. The other references must outlive it.
  Reasoning(const Prompt& prompt, const ReasoningLimits& limits, const Tokenizer& tokenizer,
            Transcript& transcript, const chat::Sink& sink);

  [[nodiscard]] bool is_over() const { return phase_ == Phase::over; }
  /// Until the model has shown if it thinks, its tokens are held.
  [[nodiscard]] bool is_undecided() const { return phase_ == Phase::undecided; }
  [[nodiscard]] bool has_begun() const { return passage_.has_value(); }

  /// While undecided. If the model turns out not to think, the held tokens are taken back.
  void decide(TokenId favourite);
  void think(TokenId token);

 private:
  enum class Phase : std::uint8_t { undecided, thinking, over };

  void begin();
  void keep_to_limits();
  void end();

  ReasoningEnd marker_;
  std::vector<TokenId> opening_;
  std::vector<TokenId> closing_;
  ReasoningLimits limits_;
  const Tokenizer& tokenizer_;
  Transcript& transcript_;
  const chat::Sink& sink_;
  Phase phase_ = Phase::over;
  std::optional<chat::Passage> passage_;
};

}  // namespace ferrule::model
