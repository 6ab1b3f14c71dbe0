#pragma once

// Always taking the likeliest token can send a small model round one passage until its budget ends.

#include <functional>

#include "model/request.h"

namespace ferrule::model {

struct Escape {
  Result result;
  /// The greedy answer looped, and this one was sampled in its place.
  bool is_sampled = false;
};

/// Runs a greedy request. If it spends the default budget on repeating itself, a sampled answer
/// that ends by itself takes its place. No other answer changes, and the same request gives the
/// same one.
Escape escape_loops(Request request, const std::function<Result(Request)>& run);

}  // namespace ferrule::model
