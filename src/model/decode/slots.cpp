#include "model/decode/slots.h"

#include <algorithm>
#include <tuple>

namespace ferrule::model {

Slots::Slots(Context& context, std::size_t count) : context_(context) {
  for (std::size_t i = 0; i < count; ++i) slots_.push_back({.id = static_cast<SlotId>(i)});
}

/// A request that matches up to a boundary may have what is computed so far on the way there.
std::size_t Slots::Slot::shared_with(const SharedTokens& request) const {
  const std::size_t allowed = std::max(shared_prefix({tokens, sharing}, request),
                                       shared_prefix({prompt, sharing}, request));
  return std::min(allowed, common_prefix(tokens, request.tokens));
}

Slots::Match Slots::best_match(const SharedTokens& request) const {
  Match best;
  for (std::size_t i = 0; i < slots_.size(); ++i) {
    const std::size_t length = std::min(slots_[i].shared_with(request), request.tokens.size() - 1);
    if (length > best.length && context_.can_reuse(slots_[i].id, length)) best = {i, length};
  }
  return best;
}

std::size_t Slots::reusable(const SharedTokens& request) const {
  return best_match(request).length;
}

Slots::Slot& Slots::spare_slot_for(const SharedTokens& request) {
  return *std::ranges::max_element(slots_, {}, [&](const Slot& slot) {
    // Attention costs time for each cell in use, so the longest near twin goes first. A slot that
    // holds something else may be a conversation that will go on, and goes when it is the stalest.
    const bool is_twin = 2 * slot.shared_with(request) >= slot.tokens.size();
    return std::tuple(!slot.in_use, is_twin, is_twin ? slot.tokens.size() : uses_ - slot.last_use);
  });
}

SlotId Slots::acquire(const SharedTokens& request) {
  Match match = best_match(request);
  Slot& slot = spare_slot_for(request);
  if (match.length == 0 || !context_.share_prefix(slots_[match.slot].id, slot.id, match.length)) {
    context_.clear(slot.id);
    match.length = 0;
  }
  const std::span<const TokenId> prefix = request.tokens.first(match.length);
  slot.tokens.assign(prefix.begin(), prefix.end());
  slot.prompt.assign(request.tokens.begin(), request.tokens.end());
  slot.sharing = request.sharing;
  slot.in_use = true;
  slot.last_use = ++uses_;
  return slot.id;
}

void Slots::end_reply(SlotId slot) {
  slots_[static_cast<std::size_t>(slot)].sharing.boundaries.push_back(size(slot));
}

void Slots::release(SlotId slot) { slots_[static_cast<std::size_t>(slot)].in_use = false; }

std::size_t Slots::size(SlotId slot) const {
  return slots_[static_cast<std::size_t>(slot)].tokens.size();
}

void Slots::append(SlotId slot, std::span<const TokenId> tokens) {
  std::vector<TokenId>& held = slots_[static_cast<std::size_t>(slot)].tokens;
  held.insert(held.end(), tokens.begin(), tokens.end());
}

void Slots::truncate(SlotId slot, std::size_t count) {
  if (count >= size(slot)) return;
  if (!context_.can_reuse(slot, count) || !context_.share_prefix(slot, slot, count)) {
    context_.clear(slot);
    count = 0;
  }
  slots_[static_cast<std::size_t>(slot)].tokens.resize(count);
}

bool Slots::clear_unused() {
  bool cleared = false;
  for (Slot& slot : slots_) {
    if (slot.in_use || slot.tokens.empty()) continue;
    context_.clear(slot.id);
    slot.tokens.clear();
    cleared = true;
  }
  return cleared;
}

}  // namespace ferrule::model
