#include "model/llama/kernels/q8_tiles.h"

#include "model/llama/kernels/avx2.h"

namespace ferrule::model::kernels {
namespace {

/// GCC copies a sum of type `__m256i` or `__m512i` at each step of a loop.
using Ints8 = std::int32_t __attribute__((vector_size(32)));
using Ints16 = std::int32_t __attribute__((vector_size(64)));

template <std::size_t Groups>
FERRULE_AVX2 void run_groups(Avx2Tile& tile) {
  constexpr std::size_t rows = Avx2Tile::rows;
  const Avx2Tile::Input* const inputs = tile.inputs;
  const std::size_t blocks = tile.blocks;
  for (std::size_t block = 0; block < blocks; ++block) {
    for (std::size_t row = 0; row < rows; ++row)
      __builtin_prefetch(tile.upcoming + block * rows + row);
    const WideBlock* weights = tile.weights + block * rows;
    Ints8 dots[Groups][rows] = {};
    // Unrolled in full, the sums are reordered and no longer fit in registers.
#pragma GCC unroll 2
    for (std::size_t pair = 0; pair < pairs; ++pair) {
      for (std::size_t row = 0; row < rows; ++row) {
        const __m256i weight = _mm256_set1_epi32(weights[row].pair[pair]);
        for (std::size_t group = 0; group < Groups; ++group) {
          const __m256i input = _mm256_load_si256(
              reinterpret_cast<const __m256i*>(inputs[group * blocks + block].pair[pair]));
          dots[group][row] += reinterpret_cast<Ints8>(_mm256_madd_epi16(weight, input));
        }
      }
    }
    const float* scales = tile.scales + block * rows;
    for (std::size_t group = 0; group < Groups; ++group) {
      for (std::size_t row = 0; row < rows; ++row) {
        const __m256 scale = _mm256_load_ps(inputs[group * blocks + block].scale) * scales[row];
        const __m256 dot = __builtin_convertvector(dots[group][row], __m256);
        float* sum = tile.sums[group][row];
        _mm256_store_ps(sum, _mm256_fmadd_ps(dot, scale, _mm256_load_ps(sum)));
      }
    }
  }
}

template <std::size_t Groups>
[[gnu::target("avx512f,avx512vnni")]] void run_groups(VnniTile& tile) {
  constexpr std::size_t rows = VnniTile::rows;
  const VnniTile::Input* const inputs = tile.inputs;
  const std::size_t blocks = tile.blocks;
  for (std::size_t block = 0; block < blocks; ++block) {
    for (std::size_t row = 0; row < rows; ++row)
      __builtin_prefetch(tile.upcoming + block * rows + row);
    const WideBlock* weights = tile.weights + block * rows;
    Ints16 dots[Groups][rows] = {};
#pragma GCC unroll 16
    for (std::size_t pair = 0; pair < pairs; ++pair) {
      for (std::size_t row = 0; row < rows; ++row) {
        const __m512i weight = _mm512_set1_epi32(weights[row].pair[pair]);
        for (std::size_t group = 0; group < Groups; ++group) {
          const __m512i input = _mm512_load_si512(inputs[group * blocks + block].pair[pair]);
          dots[group][row] = reinterpret_cast<Ints16>(
              _mm512_dpwssd_epi32(reinterpret_cast<__m512i>(dots[group][row]), input, weight));
        }
      }
    }
    const float* scales = tile.scales + block * rows;
    for (std::size_t group = 0; group < Groups; ++group) {
      for (std::size_t row = 0; row < rows; ++row) {
        const __m512 scale = _mm512_load_ps(inputs[group * blocks + block].scale) * scales[row];
        const __m512 dot = __builtin_convertvector(dots[group][row], __m512);
        float* sum = tile.sums[group][row];
        _mm512_store_ps(sum, _mm512_fmadd_ps(dot, scale, _mm512_load_ps(sum)));
      }
    }
  }
}

}  // namespace

void run_tile(Avx2Tile& tile) { tile.groups == 2 ? run_groups<2>(tile) : run_groups<1>(tile); }
void run_tile(VnniTile& tile) { tile.groups == 2 ? run_groups<2>(tile) : run_groups<1>(tile); }

}  // namespace ferrule::model::kernels
