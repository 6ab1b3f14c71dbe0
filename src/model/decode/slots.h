#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "model/decode/sharing.h"
#include "model/llama/context.h"

namespace ferrule::model {

/// Which tokens each slot of a context holds. A slot keeps them after its request ends, so that a
/// later prompt can start from them.
class Slots {
 public:
  Slots(Context& context, std::size_t count);

  /// The longest prefix that is computed already and that `request` may have. It lacks the last
  /// token, whose logits are needed.
  [[nodiscard]] std::size_t reusable(const SharedTokens& request) const;
  /// Takes a slot that is not in use, and gives it that prefix.
  SlotId acquire(const SharedTokens& request);
  /// Makes a boundary of what the slot now holds, so that a conversation can go on from its reply.
  void end_reply(SlotId slot);
  void release(SlotId slot);

  [[nodiscard]] std::size_t size(SlotId slot) const;
  /// Records tokens that the context has run.
  void append(SlotId slot, std::span<const TokenId> tokens);
  /// Forgets the tokens after the first `count`, or all of them if the cache cannot do that.
  void truncate(SlotId slot, std::size_t count);
  /// Empties the slots that are not in use. Returns false if they were all empty.
  bool clear_unused();

 private:
  struct Slot {
    SlotId id{};
    std::vector<TokenId> tokens{};
    /// What its request came with, which may be more than has been computed.
    std::vector<TokenId> prompt{};
    Sharing sharing{};
    bool in_use = false;
    std::size_t last_use = 0;

    /// How many of `tokens` the request may take.
    [[nodiscard]] std::size_t shared_with(const SharedTokens& request) const;
  };
  struct Match {
    std::size_t slot = 0;
    std::size_t length = 0;
  };

  [[nodiscard]] Match best_match(const SharedTokens& request) const;
  Slot& spare_slot_for(const SharedTokens& request);

  Context& context_;
  std::vector<Slot> slots_;
  std::size_t uses_ = 0;
};

}  // namespace ferrule::model
