#ifdef __x86_64__

#include <ggml.h>
#include <gmock/gmock.h>

#include <cmath>
#include <numeric>
#include <random>

#include "model/llama/kernels/attention.h"
#include "model/llama/kernels/q8_product.h"
#include "model/llama/kernels/thin_product.h"

namespace ferrule::model::kernels {
namespace {

using testing::FloatNear;
using testing::Pointwise;

class Kernels : public testing::Test {
 protected:
  void SetUp() override {
    if (!__builtin_cpu_supports("avx2")) GTEST_SKIP() << "the kernels need AVX2";
  }

  std::vector<float> floats(std::size_t count) {
    std::vector<float> values(count);
    for (float& value : values) value = std::uniform_real_distribution<float>(-1, 1)(random);
    return values;
  }

  std::vector<Half> halves(std::size_t count) {
    std::vector<Half> values;
    for (const float value : floats(count)) values.push_back(ggml_fp32_to_fp16(value));
    return values;
  }

  std::vector<Q8Block> weights(std::size_t count) {
    std::vector<Q8Block> blocks(count);
    for (Q8Block& block : blocks) {
      block.scale = ggml_fp32_to_fp16(floats(1)[0] / 128);
      for (std::int8_t& value : block.values) value = static_cast<std::int8_t>(random());
    }
    return blocks;
  }

  std::mt19937 random{1};
};

std::vector<float> naive_outputs(const Q8Product& product) {
  std::vector<float> outputs(product.tokens * product.rows);
  const std::size_t width = product.blocks * Q8Block::size;
  for (std::size_t out = 0; out < outputs.size(); ++out) {
    for (std::size_t i = 0; i < width; ++i) {
      const Q8Block& block = product.weights[(out % product.rows * width + i) / Q8Block::size];
      outputs[out] += ggml_fp16_to_fp32(block.scale) *
                      static_cast<float>(block.values[i % Q8Block::size]) *
                      product.inputs[out / product.rows * width + i];
    }
  }
  return outputs;
}

TEST_F(Kernels, AProductOfAnyShapeEqualsTheNaiveOneOnAnyNumberOfThreads) {
  constexpr std::size_t rows = 12;
  // With 300 blocks, the inputs are taken in several turns.
  for (const std::size_t blocks : {1, 3, 300}) {
    const std::vector<Q8Block> matrix = weights(rows * blocks);
    for (const std::size_t tokens : {1, 2, 3, 4, 5, 8, 9, 16, 17, 41}) {
      const std::vector<float> inputs = floats(tokens * blocks * Q8Block::size);
      Q8Product product{matrix.data(), inputs.data(), nullptr, rows, blocks, tokens};
      const std::vector<float> expected = naive_outputs(product);
      for (const std::size_t threads : {1, 2, 7, 32}) {
        std::vector<float> outputs(tokens * rows, NAN);
        product.outputs = outputs.data();
        for (std::size_t thread = 0; thread < threads; ++thread)
          multiply(product, {thread, threads});
        ASSERT_THAT(outputs, Pointwise(FloatNear(2e-3), expected)) << blocks << " by " << tokens;
      }
    }
  }
}

TEST_F(Kernels, AProductKeepsZeroAndNotANumberToTheirOwnTokens) {
  const std::vector<Q8Block> matrix = weights(4);
  for (const std::size_t tokens : {2, 6}) {
    std::vector<float> inputs(tokens * Q8Block::size);
    inputs[5] = NAN;
    std::vector<float> outputs(tokens * 4, 1);
    multiply(Q8Product{matrix.data(), inputs.data(), outputs.data(), 4, 1, tokens}, {});
    EXPECT_THAT(outputs[0], testing::IsNan());
    EXPECT_EQ(outputs[4], 0);
  }
}

TEST_F(Kernels, VnniGivesTheSameProductBitForBit) {
  if (!__builtin_cpu_supports("avx512vnni")) GTEST_SKIP() << "this CPU has no AVX-512 VNNI";
  constexpr std::size_t rows = 24;
  for (const std::size_t blocks : {1, 300}) {
    const std::vector<Q8Block> matrix = weights(rows * blocks);
    for (const std::size_t tokens : {5, 16, 17, 33, 70}) {
      const std::vector<float> inputs = floats(tokens * blocks * Q8Block::size);
      std::vector<float> expected(tokens * rows);
      multiply(Q8Product{matrix.data(), inputs.data(), expected.data(), rows, blocks, tokens}, {});
      std::vector<float> outputs(tokens * rows, NAN);
      const Q8Product product{matrix.data(), inputs.data(), outputs.data(), rows, blocks,
                              tokens,        true};
      for (std::size_t thread = 0; thread < 7; ++thread) multiply(product, {thread, 7});
      ASSERT_EQ(outputs, expected) << blocks << " by " << tokens;
    }
  }
}

TEST_F(Kernels, AThinProductEqualsTheNaiveOne) {
  constexpr std::size_t rows = 192;
  constexpr std::size_t tokens = 9;
  for (const std::size_t width : {1, 16, 64}) {
    const std::vector<float> matrix = floats(rows * width);
    const std::vector<float> inputs = floats(tokens * width);
    std::vector<float> expected(tokens * rows);
    for (std::size_t i = 0; i < expected.size(); ++i) {
      const float* row = &matrix[i % rows * width];
      expected[i] = std::inner_product(row, row + width, &inputs[i / rows * width], 0.0F);
    }
    std::vector<float> outputs(tokens * rows, NAN);
    const ThinProduct product{matrix.data(), inputs.data(), outputs.data(), rows, width, tokens};
    for (std::size_t thread = 0; thread < 2; ++thread) multiply(product, {thread, 2});
    ASSERT_THAT(outputs, Pointwise(FloatNear(1e-4), expected)) << width;
  }
}

void attend_naively(const Attention& attention, std::size_t token, std::size_t head) {
  const float* query = attention.queries.at(token, head);
  float* output = attention.outputs.at(token, head);
  float total = 0;
  for (std::size_t column = 0; column < attention.columns; ++column) {
    if (attention.cells != nullptr && attention.cells[column] < 0) continue;
    const std::size_t cell = attention.cells != nullptr ? attention.cells[column] : column;
    const Half* key = attention.keys.at(cell, head / attention.group);
    const Half* value = attention.values.at(cell, head / attention.group);
    float score = ggml_fp16_to_fp32(attention.mask[token * attention.columns + column]);
    for (std::size_t i = 0; i < attention.head_size; ++i) {
      score += attention.scale * query[i] * ggml_fp16_to_fp32(key[i]);
    }
    total += std::exp(score);
    for (std::size_t i = 0; i < attention.head_size; ++i) {
      output[i] += std::exp(score) * ggml_fp16_to_fp32(value[i]);
    }
  }
  for (std::size_t i = 0; i < attention.head_size && total > 0; ++i) output[i] /= total;
}

TEST_F(Kernels, AttentionUnderAnyMaskEqualsTheNaiveOneOnAnyNumberOfThreads) {
  constexpr std::size_t columns = 77;
  constexpr std::size_t kv_heads = 2;
  constexpr std::size_t size = 24;
  const std::vector<Half> keys = halves(columns * kv_heads * size);
  const std::vector<Half> values = halves(keys.size());
  std::vector<std::int32_t> cells(columns);
  std::iota(cells.begin(), cells.end(), -3);
  std::ranges::shuffle(cells, random);
  for (const std::size_t group : {1, 3, 16}) {
    for (const std::size_t tokens : {1, 2, 9, 34}) {
      const std::size_t heads = kv_heads * group;
      const std::vector<float> queries = floats(tokens * heads * size);
      std::vector<Half> mask = halves(tokens * columns);
      // The second token sees nothing.
      for (std::size_t i = 0; i < mask.size(); ++i) {
        if (i / columns == 1 || random() % 3 != 0) mask[i] = ggml_fp32_to_fp16(-INFINITY);
      }
      std::vector<float> expected(queries.size());
      Attention attention{.queries = {queries.data(), size, tokens * size},
                          .keys = {keys.data(), kv_heads * size, size},
                          .values = {values.data(), kv_heads * size, size},
                          .outputs = {expected.data(), heads * size, size},
                          .mask = mask.data(),
                          .cells = tokens % 2 == 0 ? cells.data() : nullptr,
                          .tokens = tokens,
                          .columns = columns,
                          .kv_heads = kv_heads,
                          .group = group,
                          .head_size = size,
                          .scale = 2};
      for (std::size_t i = 0; i < tokens * heads; ++i)
        attend_naively(attention, i / heads, i % heads);
      for (const std::size_t threads : {1, 2, 7}) {
        std::vector<float> outputs(queries.size(), NAN);
        attention.outputs.data = outputs.data();
        for (std::size_t thread = 0; thread < threads; ++thread)
          attend(attention, {thread, threads});
        ASSERT_THAT(outputs, Pointwise(FloatNear(1e-5), expected)) << group << " by " << tokens;
      }
    }
  }
}

}  // namespace
}  // namespace ferrule::model::kernels

#endif
