#include <ggml-backend.h>
#include <gmock/gmock.h>

#include <cmath>
#include <fstream>
#include <iterator>

#include "model/llama/context.h"
#include "model/llama/random_gguf.h"
#include "model/models.h"

namespace ferrule::model {
namespace {

constexpr std::size_t layers = 30;

/// The test model with a small adapter on one matrix.
Model adapted_model() {
  constexpr int width = 576;
  constexpr int rank = 8;
  RandomGguf adapter = RandomGguf::adapter("llama");
  adapter.add_tensors({{"blk.0.attn_v.weight.lora_a", {width, rank}},
                       {"blk.0.attn_v.weight.lora_b", {rank, width / 3}}},
                      -0.05, 0.05);
  return adapter.load([](const auto& path) { return test_model().with_adapter(path); });
}

struct Outcome {
  std::vector<std::vector<float>> logits;
  KernelSwaps swaps;
};

/// The logits of two slots with a shared prefix, through batches of uneven and of even parts.
Outcome run_with(ContextOptions options) {
  const std::vector<TokenId> text = test_model().tokenizer().encode_plain(
      "The old lighthouse stands on a rock at the mouth of the river, and its keeper rows to the "
      "village for bread on every morning when the sea is calm enough.");
  options.slots = options.max_outputs = 2;
  Context context(adapted_model(), options);
  context.grow(512);
  std::vector<std::vector<float>> found;
  std::array<std::size_t, 2> sizes{};
  const auto run = [&](std::array<std::size_t, 2> counts) {
    std::vector<BatchPart> batch;
    for (std::size_t slot = 0; slot < 2 && counts[slot] > 0; ++slot) {
      const auto tokens = std::span(text).subspan(sizes[slot] + 3 * slot, counts[slot]);
      batch.push_back({.slot = static_cast<SlotId>(slot),
                       .position = sizes[slot],
                       .tokens = {tokens.begin(), tokens.end()},
                       .outputs = {counts[slot] - 1}});
      sizes[slot] += counts[slot];
    }
    EXPECT_TRUE(context.run(batch));
    std::size_t end = 0;
    for (const BatchPart& part : batch) {
      const std::span<const float> logits = context.logits((end += part.tokens.size()) - 1);
      found.emplace_back(logits.begin(), logits.end());
    }
  };
  run({11, 0});
  context.share_prefix(SlotId{0}, SlotId{1}, sizes[1] = sizes[0]);
  run({7, 2});
  run({3, 3});
  run({1, 1});
  run({1, 0});
  return {found, context.kernel_swaps()};
}

/// The root mean square of the difference, in units of the first's spread.
double distance(const std::vector<float>& a, const std::vector<float>& b) {
  double mean = 0;
  for (const float logit : a) mean += logit / static_cast<double>(a.size());
  double spread = 0;
  double difference = 0;
  for (std::size_t i = 0; i < a.size(); ++i) {
    spread += std::pow(a[i] - mean, 2);
    difference += std::pow(a[i] - b[i], 2);
  }
  return std::sqrt(difference / spread);
}

/// The CPU's extensions, as the system names them, so that a fault in Ferrule's own test for them
/// cannot excuse itself.
bool cpu_has(const std::string& flag) {
  std::ifstream info("/proc/cpuinfo");
  const std::istream_iterator<std::string> end;
  return std::find(std::istream_iterator<std::string>(info), end, flag) != end;
}

TEST(KernelSwap, GivesLlamaCppsLogitsUpToItsRounding) {
  const auto [expected, unswapped] = run_with({.own_kernels = false});
  if (!cpu_has("avx2") || ggml_backend_dev_count() > 1) GTEST_SKIP() << "no kernel runs here";
  const auto [actual, swaps] = run_with({.threads = 2});
  EXPECT_EQ(unswapped.attentions + unswapped.q8_products + unswapped.thin_products, 0);
  // Each of the five batches has a graph of its own. The last is a lone token, and two have the
  // eight tokens that a thin product needs.
  EXPECT_EQ(swaps.attentions, 4 * layers);
  EXPECT_EQ(swaps.thin_products, 2);
  if (!cpu_has("amx_int8") && (cpu_has("avx512_vnni") || !cpu_has("avx_vnni"))) {
    EXPECT_EQ(swaps.q8_products, 5 * (7 * layers + 1));
  }

  ASSERT_EQ(actual.size(), 8);
  // llama.cpp rounds the inputs of each product to 8 bits.
  for (std::size_t i = 0; i < actual.size(); ++i) EXPECT_LT(distance(expected[i], actual[i]), 0.15);
  EXPECT_GT(distance(expected[1], actual[2]), 0.5) << "the slots are too alike to tell apart";
}

}  // namespace
}  // namespace ferrule::model
