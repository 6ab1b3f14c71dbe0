#pragma once

#include <chrono>
#include <cstddef>
#include <future>
#include <vector>

#include "ferrule/matcher.h"
#include "runtime/context.h"
#include "runtime/writer.h"

namespace ferrule::runtime {

/// One choice of the model inside a constrained value.
struct ValueChoice {
  /// Where the value starts, and where the chosen token stands, among the writer's tokens.
  std::size_t value_start = 0;
  std::size_t position = 0;
  Matcher before;
};

struct Choices {
  std::size_t count = 0;
  /// How many of the writer's tokens are, after them, still those that the model has read.
  std::size_t agreed = 0;
  std::vector<ValueChoice> in_values{};
  std::chrono::nanoseconds cpu_time{};
};

/// Gives `writer` the logits of `part`, which starts at `start` in the context's last batch, for as
/// long as its choices follow the part's draft. With `std::launch::async` the context may run again
/// at once, but the writer is not to be touched until the future is ready.
std::future<Choices> take_choices(std::launch policy, Writer& writer, const BatchPart& part,
                                  Context& context, std::size_t start);

std::chrono::nanoseconds thread_cpu_time();

}  // namespace ferrule::runtime
