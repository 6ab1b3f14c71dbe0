#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "model/decode/decoder.h"
#include "model/llama/random_gguf.h"
#include "model/models.h"

namespace ferrule::model {
namespace {

/// A one-layer Mamba with random weights, whose cache cannot drop a tail.
Model recurrent_model() {
  constexpr int width = 32;
  constexpr int inner = 2 * width;
  constexpr int state = 16;
  constexpr int window = 4;
  constexpr int rank = 2;
  RandomGguf file = RandomGguf::model("mamba");
  gguf_set_val_f32(file.header(), "mamba.attention.layer_norm_rms_epsilon", 1e-5);
  file.set_sizes({{"context_length", 1024},
                  {"embedding_length", width},
                  {"block_count", 1},
                  {"ssm.conv_kernel", window},
                  {"ssm.inner_size", inner},
                  {"ssm.state_size", state},
                  {"ssm.time_step_rank", rank}});
  file.add_tensors({{"token_embd.weight", {width, RandomGguf::vocabulary_size}},
                    {"output_norm.weight", {width, 1}},
                    {"blk.0.attn_norm.weight", {width, 1}},
                    {"blk.0.ssm_in.weight", {width, 2 * inner}},
                    {"blk.0.ssm_conv1d.weight", {window, inner}},
                    {"blk.0.ssm_conv1d.bias", {inner, 1}},
                    {"blk.0.ssm_x.weight", {inner, rank + 2 * state}},
                    {"blk.0.ssm_dt.weight", {rank, inner}},
                    {"blk.0.ssm_dt.bias", {inner, 1}},
                    {"blk.0.ssm_d", {inner, 1}},
                    {"blk.0.ssm_out.weight", {inner, width}}},
                   -1, 1);
  // A state decays only if these are negative.
  file.add_tensors({{"blk.0.ssm_a", {state, inner}}}, -1, 0);
  return file.load();
}

TEST(RecurrentModel, AnswersWithoutDraftsOrASharedPrefix) {
  const Model model = recurrent_model();
  const Task task(model, R"({"type": "array", "minItems": 6, "items": {"const": "a b c"}})");
  Decoder decoder(model, {.max_sequences = 2});
  for (int i = 0; i < 3; ++i) decoder.submit(task.request("Again.", {.max_tokens = 60}));
  std::vector<std::string> texts;
  while (!decoder.is_idle()) {
    for (const Result& result : decoder.step()) texts.push_back(result.error + result.text);
  }
  ASSERT_EQ(texts.size(), 3);
  EXPECT_EQ(nlohmann::json::parse(texts[0]).at(5), "a b c");
  EXPECT_THAT(texts, testing::Each(texts[0]));
  EXPECT_EQ(decoder.counters().drafted_tokens, 0);
  EXPECT_EQ(decoder.counters().reused_tokens, 0);
}

}  // namespace
}  // namespace ferrule::model
