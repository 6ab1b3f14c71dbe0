#include "runtime/choices.h"

#include <algorithm>
#include <ctime>
#include <utility>

#include "runtime/answer.h"
#include "runtime/slots.h"

namespace ferrule::runtime {
namespace {

Choices follow(Writer& writer, const BatchPart& part, const auto& logits) {
  const std::chrono::nanoseconds started = thread_cpu_time();
  Choices choices;
  const std::span<const TokenId> before = writer.tokens().first(part.position);
  std::vector<TokenId> read(before.begin(), before.end());
  read.insert(read.end(), part.tokens.begin(), part.tokens.end());
  for (std::size_t i = 0; i < part.outputs.size() && !writer.is_finished(); ++i) {
    const std::size_t size = part.position + part.outputs[i] + 1;
    if (!std::ranges::equal(writer.tokens(), std::span(read).first(size))) continue;
    if (const Answer* value = writer.open_value()) {
      choices.in_values.push_back({value->prompt_size(), size, value->fork_matcher()});
    }
    writer.advance(logits[i]);
    ++choices.count;
  }
  choices.agreed = common_prefix(writer.tokens(), read);
  choices.cpu_time = thread_cpu_time() - started;
  return choices;
}

template <typename Logits>
std::future<Choices> launch(std::launch policy, Writer& writer, const BatchPart& part,
                            Context& context, std::size_t start) {
  std::vector<Logits> rows;
  rows.reserve(part.outputs.size());
  for (const std::size_t output : part.outputs) {
    const std::span<const float> logits = context.logits(start + output);
    rows.emplace_back(logits.begin(), logits.end());
  }
  return std::async(policy,
                    [&writer, part, rows = std::move(rows)] { return follow(writer, part, rows); });
}

}  // namespace

std::future<Choices> take_choices(std::launch policy, Writer& writer, const BatchPart& part,
                                  Context& context, std::size_t start) {
  return policy == std::launch::async
             ? launch<std::vector<float>>(policy, writer, part, context, start)
             : launch<std::span<const float>>(policy, writer, part, context, start);
}

std::chrono::nanoseconds thread_cpu_time() {
  timespec time{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &time);
  return std::chrono::seconds(time.tv_sec) + std::chrono::nanoseconds(time.tv_nsec);
}

}  // namespace ferrule::runtime
