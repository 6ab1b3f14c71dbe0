#pragma once

#include <chrono>
#include <cstddef>
#include <future>
#include <vector>

#include "ferrule/matcher.h"
#include "model/decode/generator.h"
#include "model/llama/context.h"

namespace ferrule::model {

/// One choice of the model inside a constrained value.
struct ValueChoice {
  /// Where the value starts, and where the chosen token stands, among the generator's tokens.
  std::size_t value_start = 0;
  std::size_t position = 0;
  Matcher before;
};

struct Choices {
  std::size_t count = 0;
  /// How many of the generator's tokens are, after them, still those that the model has read.
  std::size_t agreed = 0;
  std::vector<ValueChoice> in_values{};
  std::chrono::nanoseconds cpu_time{};
};

/// Gives `generator` the logits of `part`, which starts at `start` in the context's last batch, for
/// as long as its choices follow the part's draft. With `std::launch::async` the context may run
/// again at once, but the generator is not to be touched until the future is ready.
std::future<Choices> take_choices(std::launch policy, Generator& generator, const BatchPart& part,
                                  Context& context, std::size_t start);

std::chrono::nanoseconds thread_cpu_time();

}  // namespace ferrule::model
