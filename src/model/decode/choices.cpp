#include "model/decode/choices.h"

#include <algorithm>
#include <ctime>
#include <utility>

#include "model/decode/slots.h"
#include "model/decode/value_writer.h"

namespace ferrule::model {
namespace {

Choices follow(Generator& generator, const BatchPart& part, const auto& logits) {
  const std::chrono::nanoseconds started = thread_cpu_time();
  Choices choices;
  const std::span<const TokenId> before = generator.tokens().first(part.position);
  std::vector<TokenId> read(before.begin(), before.end());
  read.insert(read.end(), part.tokens.begin(), part.tokens.end());
  for (std::size_t i = 0; i < part.outputs.size() && !generator.is_finished(); ++i) {
    const std::size_t size = part.position + part.outputs[i] + 1;
    if (!std::ranges::equal(generator.tokens(), std::span(read).first(size))) continue;
    if (const ValueWriter* value = generator.open_value()) {
      choices.in_values.push_back({value->start(), size, value->fork_matcher()});
    }
    generator.advance(logits[i]);
    ++choices.count;
  }
  choices.agreed = common_prefix(generator.tokens(), read);
  choices.cpu_time = thread_cpu_time() - started;
  return choices;
}

template <typename Logits>
std::future<Choices> launch(std::launch policy, Generator& generator, const BatchPart& part,
                            Context& context, std::size_t start) {
  std::vector<Logits> rows;
  rows.reserve(part.outputs.size());
  for (const std::size_t output : part.outputs) {
    const std::span<const float> logits = context.logits(start + output);
    rows.emplace_back(logits.begin(), logits.end());
  }
  return std::async(
      policy, [&generator, part, rows = std::move(rows)] { return follow(generator, part, rows); });
}

}  // namespace

std::future<Choices> take_choices(std::launch policy, Generator& generator, const BatchPart& part,
                                  Context& context, std::size_t start) {
  return policy == std::launch::async
             ? launch<std::vector<float>>(policy, generator, part, context, start)
             : launch<std::span<const float>>(policy, generator, part, context, start);
}

std::chrono::nanoseconds thread_cpu_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace ferrule::model
