#include "model/llama/q8_matrix.h"

#include <ggml.h>

#include <stdexcept>

namespace ferrule::model {

using kernels::Q8Block;
using kernels::Q8Product;

bool Q8Matrix::takes([[maybe_unused]] std::size_t rows, [[maybe_unused]] std::size_t columns) {
#ifdef __x86_64__
  return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") &&
         __builtin_cpu_supports("f16c") && rows > 0 && rows % Q8Product::row_multiple == 0 &&
         columns > 0 && columns % Q8Block::size == 0;
#else
  return false;
#endif
}

Q8Matrix::Q8Matrix(std::span<const float> weights, std::size_t rows)
    : blocks_(weights.size() / Q8Block::size), rows_(rows) {
  if (rows == 0 || !takes(rows, weights.size() / rows))
    throw std::invalid_argument("there is no Q8_0 kernel for these weights on this CPU");
  // No block crosses the end of a row, so all the rows can be rounded as one.
  ggml_quantize_chunk(GGML_TYPE_Q8_0, weights.data(), blocks_.data(), 0, 1, std::ssize(weights),
                      nullptr);
}

void Q8Matrix::multiply(std::span<const float> inputs, std::span<float> outputs,
                        kernels::Share share) const {
  Q8Product product{.weights = blocks_.data(),
                    .inputs = inputs.data(),
                    .outputs = outputs.data(),
                    .rows = rows_,
                    .blocks = blocks_.size() / rows_,
                    .tokens = outputs.size() / rows_};
  if (inputs.size() != product.tokens * product.blocks * Q8Block::size ||
      share.thread >= share.threads)
    throw std::invalid_argument("the inputs, the outputs and the weights do not agree");
#ifdef __x86_64__
  product.has_vnni = __builtin_cpu_supports("avx512vnni");
  kernels::multiply(product, share);
#endif
}

}  // namespace ferrule::model
