#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "runtime/context.h"

namespace ferrule::runtime {

std::size_t common_prefix(std::span<const TokenId> a, std::span<const TokenId> b);

/// Which tokens each slot of a context holds. A slot keeps them after its request ends, so that a
/// later prompt can start from them.
class Slots {
 public:
  Slots(Context& context, std::size_t count);

  /// The longest prefix of `tokens` that is computed already.
  [[nodiscard]] std::size_t reusable(std::span<const TokenId> tokens) const;
  /// Takes a slot that is not in use, and gives it that prefix.
  SlotId acquire(std::span<const TokenId> tokens);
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
    bool in_use = false;
    std::size_t last_use = 0;
  };
  struct Match {
    std::size_t slot = 0;
    std::size_t length = 0;
  };

  [[nodiscard]] Match best_match(std::span<const TokenId> tokens) const;
  Slot& spare_slot_for(std::span<const TokenId> tokens);

  Context& context_;
  std::vector<Slot> slots_;
  std::size_t uses_ = 0;
};

}  // namespace ferrule::runtime
