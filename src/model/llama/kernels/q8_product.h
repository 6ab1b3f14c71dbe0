#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "model/llama/kernels/share.h"

namespace ferrule::model::kernels {

/// Weights as GGUF's Q8_0 stores them.
struct Q8Block {
  static constexpr std::size_t size = 32;
  /// A half-precision number.
  std::uint16_t scale = 0;
  std::array<std::int8_t, size> values{};
};

/// Each array is contiguous, with the last index running fastest.
struct Q8Product {
  static constexpr std::size_t row_multiple = 4;
  const Q8Block* weights = nullptr;  ///< [rows][blocks]
  const float* inputs = nullptr;     ///< [tokens][blocks * Q8Block::size]
  float* outputs = nullptr;          ///< [tokens][rows]
  std::size_t rows = 0;
  std::size_t blocks = 0;
  std::size_t tokens = 0;
  /// Whether it may use AVX-512 with VNNI.
  bool has_vnni = false;
};

/// Needs AVX2.
void multiply(const Q8Product& product, Share share);

}  // namespace ferrule::model::kernels
