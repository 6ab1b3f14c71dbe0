#pragma once

// The inner loops of a Q8_0 product, in which each vector lane is a token. Both add the same
// numbers in the same order, so their results are equal.

#include <cstddef>
#include <cstdint>

#include "model/llama/kernels/q8_product.h"

namespace ferrule::model::kernels {

inline constexpr std::size_t pairs = Q8Block::size / 2;

/// A block of 16-bit numbers, two to an element.
struct alignas(32) WideBlock {
  std::int32_t pair[pairs];
};

/// One or two groups of tokens, times a few rows of weights.
template <std::size_t LaneCount, std::size_t RowCount>
struct Tile {
  static constexpr std::size_t lanes = LaneCount;
  static constexpr std::size_t rows = RowCount;

  /// The same block of a group's tokens.
  struct alignas(4 * lanes) Input {
    std::int32_t pair[pairs][lanes];
    float scale[lanes];
  };

  const Input* inputs = nullptr;       ///< [group][block]
  const WideBlock* weights = nullptr;  ///< [block][row]
  const float* scales = nullptr;       ///< [block][row]
  /// The next rows, which come from memory while these are multiplied.
  const Q8Block* upcoming = nullptr;
  std::size_t blocks = 0;
  std::size_t groups = 0;
  alignas(4 * lanes) float sums[2][rows][lanes] = {};
};

using Avx2Tile = Tile<8, Q8Product::row_multiple>;
using VnniTile = Tile<16, 8>;

/// Fills in `sums`. The second needs AVX-512 with VNNI.
void run_tile(Avx2Tile& tile);
void run_tile(VnniTile& tile);

}  // namespace ferrule::model::kernels
