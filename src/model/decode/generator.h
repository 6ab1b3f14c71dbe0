#pragma once

#include <cstddef>
#include <span>

#include "model/request.h"

namespace ferrule::model {

class ValueWriter;

/// What the decode loop needs of a request: to turn the model's logits into its tokens. It knows
/// nothing of batches or caches. `ReplyGenerator` serves every kind of request.
class Generator {
 public:
  virtual ~Generator() = default;

  /// What the model reads: the prompt, what has been written, and any tokens that are held on
  /// trial. The next `advance` may take the held ones back.
  [[nodiscard]] virtual std::span<const TokenId> tokens() const = 0;
  [[nodiscard]] virtual std::size_t tokens_left() const = 0;
  [[nodiscard]] virtual bool is_finished() const = 0;
  /// The constrained value that `tokens` end in, if any. Only such a value gets drafts.
  [[nodiscard]] virtual const ValueWriter* open_value() const = 0;

  /// Writes or holds at least one token, finishes, or takes the reply back to start again. `logits`
  /// follow all `tokens`.
  virtual void advance(std::span<const float> logits) = 0;
  /// Call it once, when finished.
  [[nodiscard]] virtual Result take_result() = 0;
};

}  // namespace ferrule::model
