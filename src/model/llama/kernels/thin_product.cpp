// A dot product along so short a row is nearly all the sum across its lanes. So each lane is a row.

#include "model/llama/kernels/thin_product.h"

#include "model/llama/kernels/avx2.h"

namespace ferrule::model::kernels {
namespace {

constexpr std::size_t vectors = ThinProduct::row_multiple / lanes;

FERRULE_AVX2 void multiply_rows(const ThinProduct& product, std::size_t first_row) {
  const std::size_t width = product.width;
  Lanes columns[ThinProduct::max_width][vectors];
  for (std::size_t row = 0; row < ThinProduct::row_multiple; ++row) {
    const float* weights = product.weights + (first_row + row) * width;
    for (std::size_t i = 0; i < width; ++i) columns[i][row / lanes].at[row % lanes] = weights[i];
  }
  for (std::size_t token = 0; token < product.tokens; ++token) {
    __m256 sums[vectors] = {};
    for (std::size_t i = 0; i < width; ++i) {
      const __m256 input = _mm256_set1_ps(product.inputs[token * width + i]);
      for (std::size_t v = 0; v < vectors; ++v)
        sums[v] = _mm256_fmadd_ps(input, load(columns[i][v]), sums[v]);
    }
    float* outputs = product.outputs + token * product.rows + first_row;
    for (std::size_t v = 0; v < vectors; ++v) _mm256_storeu_ps(outputs + v * lanes, sums[v]);
  }
}

}  // namespace

void multiply(const ThinProduct& product, Share share) {
  const Range part = part_of(product.rows / ThinProduct::row_multiple, share);
  for (std::size_t i = part.begin; i < part.end; ++i)
    multiply_rows(product, i * ThinProduct::row_multiple);
}

}  // namespace ferrule::model::kernels
