#pragma once

#include <array>
#include <atomic>
#include <memory>
#include <utility>
#include <vector>

#include "mask/reasoning.h"
#include "support/arena.h"

namespace ferrule::mask {

struct Step;

/// Shares a step and, through it, all earlier ones. Releasing a long chain does not recurse.
class History {
 public:
  History() = default;
  explicit History(std::unique_ptr<Step> step) : step_(step.release()) {}
  History(const History& other);
  History(History&& other) noexcept : step_(std::exchange(other.step_, nullptr)) {}
  History& operator=(History other) noexcept {
    std::swap(step_, other.step_);
    return *this;
  }
  ~History();

  const Step& operator*() const { return *step_; }
  const Step* operator->() const { return step_; }

 private:
  Step* step_ = nullptr;
};

/// An output just after one of its tokens. Its arena holds what that token added to the cursor.
struct Step {
  enum class Cut : std::uint8_t { unknown, no, yes };

  Position position;
  History previous;
  TokenId token = 0;
  /// Tokens so far, with this one.
  std::uint32_t count = 0;
  /// The rest of the plan that this token was allowed for, if its own reserve does not fit.
  std::shared_ptr<const std::vector<TokenId>> plan;
  std::uint32_t plan_position = 0;
  std::atomic<std::uint32_t> references = 1;
  /// Whether the budget narrowed a mask up to this token. Worked out when someone asks.
  mutable std::atomic<Cut> cut = Cut::unknown;
  alignas(8) std::array<std::byte, 368> buffer;
  support::Arena arena{std::span(buffer.data(), buffer.size())};
};

inline History::History(const History& other) : step_(other.step_) {
  if (step_) step_->references.fetch_add(1, std::memory_order_relaxed);
}

inline History::~History() {
  while (step_ && step_->references.fetch_sub(1, std::memory_order_acq_rel) == 1) {
    const std::unique_ptr<Step> last(step_);
    step_ = std::exchange(last->previous.step_, nullptr);
  }
}

}  // namespace ferrule::mask
