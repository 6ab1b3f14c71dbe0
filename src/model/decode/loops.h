#pragma once

// Always taking the likeliest token can send a small model round one passage until its budget ends.

#include <cstddef>
#include <optional>

#include "model/request.h"

namespace ferrule::model {

/// If a greedy answer spends its budget on repeating itself, a sampled answer that ends by itself
/// takes its place. No other answer changes, and the same request gives the same one.
class LoopEscape {
 public:
  explicit LoopEscape(const Sampling& greedy) : sampling_(greedy) {}

  /// Takes each answer as it ends. Returns how to draw another, or else leaves the one that stands
  /// in `answer`.
  std::optional<Sampling> next_try(Result& answer);

 private:
  Sampling sampling_;
  Result greedy_;
  std::size_t samples_ = 0;
};

}  // namespace ferrule::model
