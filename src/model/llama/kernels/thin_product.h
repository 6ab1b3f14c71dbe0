#pragma once

#include <cstddef>

#include "model/llama/kernels/share.h"

namespace ferrule::model::kernels {

/// Weights with short rows, such as LoRA's second matrix. Each array is contiguous.
struct ThinProduct {
  static constexpr std::size_t row_multiple = 64;
  static constexpr std::size_t max_width = 64;
  const float* weights = nullptr;  ///< [rows][width]
  const float* inputs = nullptr;   ///< [tokens][width]
  float* outputs = nullptr;        ///< [tokens][rows]
  std::size_t rows = 0;
  std::size_t width = 0;
  std::size_t tokens = 0;
};

/// Needs AVX2.
void multiply(const ThinProduct& product, Share share);

}  // namespace ferrule::model::kernels
