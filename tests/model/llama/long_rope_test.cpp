#include <gmock/gmock.h>

#include "model/decode/scripted_generator.h"
#include "model/llama/context.h"
#include "model/llama/random_gguf.h"

namespace ferrule::model {
namespace {

constexpr int short_limit = 512;
constexpr float long_factor = 8;

/// A model with the factor 1 up to `short_limit` tokens and `long_factor` beyond.
Model long_rope_model() {
  RandomGguf file = tiny_llama();
  gguf_set_val_str(file.header(), "llama.rope.scaling.type", "longrope");
  file.set_sizes({{"rope.scaling.original_context_length", short_limit}});
  file.add_tensors({{"rope_factors_short.weight", {16, 1}}}, 1, 1);
  file.add_tensors({{"rope_factors_long.weight", {16, 1}}}, long_factor, long_factor);
  return file.load();
}

/// The same weights with one factor at every length.
Model model_with_factor(float factor) {
  RandomGguf file = tiny_llama();
  file.add_tensors({{"rope_freqs.weight", {16, 1}}}, factor, factor);
  return file.load();
}

struct Case {
  std::size_t prompt;
  std::size_t reply;
};

/// Each case's last logits. All prompts begin alike, so they share what the decoder lets them.
std::vector<std::vector<float>> last_logits(Decoder& decoder, const std::vector<Case>& cases) {
  std::vector<std::vector<float>> logits(cases.size());
  for (std::size_t i = 0; i < cases.size(); ++i) {
    decoder.submit(std::make_unique<ScriptedGenerator>(run_of(1000, cases[i].prompt),
                                                       cases[i].reply, &logits[i]));
  }
  EXPECT_THAT(drain(decoder), testing::Each(testing::Field(&Result::error, "")));
  return logits;
}

float largest_gap(const std::vector<float>& a, const std::vector<float>& b) {
  float gap = 0;
  for (std::size_t i = 0; i < a.size(); ++i) gap = std::max(gap, std::abs(a[i] - b.at(i)));
  return gap;
}

TEST(LongRope, ARequestsOwnLengthChoosesItsFactors) {
  const Case brief{100, 3};
  const Case at_the_limit{short_limit, 1};
  const Case outgrowing{short_limit - 2, 5};
  const Case lengthy{700, 3};
  const std::vector cases{brief, at_the_limit, outgrowing, lengthy, brief};
  Decoder with_short(model_with_factor(1));
  Decoder with_long(model_with_factor(long_factor));
  const std::array expected{last_logits(with_short, cases), last_logits(with_long, cases)};

  const Model model = long_rope_model();
  for (const DecoderOptions& options :
       {DecoderOptions{.max_sequences = 1}, {}, {.isolate_requests = true}}) {
    Decoder decoder(model, options);
    // The second round starts from what the first has left in the cache.
    for (int round = 0; round < 2; ++round) {
      const auto actual = last_logits(decoder, cases);
      for (std::size_t i = 0; i < cases.size(); ++i) {
        const bool is_long = cases[i].prompt + cases[i].reply - 1 > short_limit;
        EXPECT_LT(largest_gap(actual[i], expected[is_long][i]), 0.2) << i;
        EXPECT_GT(largest_gap(actual[i], expected[!is_long][i]), 1) << i;
      }
    }
  }
}

TEST(LongRope, IsToldFromOtherScalingsByItsMetadata) {
  RandomGguf file = tiny_llama();
  EXPECT_EQ(Context::short_rope_limit(file.load()), std::nullopt);
  file.set_sizes({{"rope.scaling.original_context_length", 4096}});
  EXPECT_EQ(Context::short_rope_limit(file.load()), 4096) << "as in Phi's files";
  gguf_set_val_str(file.header(), "llama.rope.scaling.type", "yarn");
  EXPECT_EQ(Context::short_rope_limit(file.load()), std::nullopt);
}

}  // namespace
}  // namespace ferrule::model
