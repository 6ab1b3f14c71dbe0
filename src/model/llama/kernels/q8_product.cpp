// One instruction multiplies and adds pairs of 16-bit numbers, where signed bytes take several. So
// weights are widened, and inputs are rounded to 16 bits.
//
// In a batch each lane is a token. A block then needs no sum across lanes, and its scales apply
// once for them all. A few tokens would leave those lanes empty, so there they run along a row.

#include "model/llama/kernels/q8_product.h"

#include <algorithm>
#include <bit>
#include <vector>

#include "model/llama/kernels/avx2.h"
#include "model/llama/kernels/q8_tiles.h"

namespace ferrule::model::kernels {
namespace {

constexpr std::size_t min_tokens_for_lanes = 5;
constexpr std::size_t blocks_ahead = 64;
/// The inputs in use at a time should stay in the second-level cache.
constexpr std::size_t input_bytes_at_a_time = std::size_t{256} << 10;

FERRULE_AVX2 __m256i load(const std::int32_t* from) {
  return _mm256_load_si256(reinterpret_cast<const __m256i*>(from));
}

FERRULE_AVX2 void store(__m256i vector, std::int32_t* to) {
  _mm256_store_si256(reinterpret_cast<__m256i*>(to), vector);
}

FERRULE_AVX2 __m256i widen_half(const Q8Block& block, std::size_t half) {
  return _mm256_cvtepi8_epi16(
      _mm_loadu_si128(reinterpret_cast<const __m128i*>(block.values.data()) + half));
}

/// Rounds a block of inputs, and returns its scale. Its products with bytes sum to under 2^28.
FERRULE_AVX2 float round_block(const float* inputs, WideBlock& rounded) {
  constexpr float largest = 32767;
  // Magnitudes are ordered as their bits are, and so a NaN is the greatest and reaches the scale.
  __m256i top = _mm256_setzero_si256();
  for (std::size_t i = 0; i < Q8Block::size; i += lanes) {
    const __m256i bits = _mm256_castps_si256(_mm256_loadu_ps(inputs + i));
    top = _mm256_max_epi32(top, _mm256_and_si256(bits, _mm256_set1_epi32(0x7fffffff)));
  }
  top = _mm256_max_epi32(top, _mm256_permute2x128_si256(top, top, 1));
  top = _mm256_max_epi32(top, _mm256_shuffle_epi32(top, 0b01001110));
  top = _mm256_max_epi32(top, _mm256_shuffle_epi32(top, 0b10110001));
  const auto magnitude = std::bit_cast<float>(_mm256_cvtsi256_si32(top));
  const __m256 factor = _mm256_set1_ps(magnitude > 1e-30F ? largest / magnitude : 0);
  for (std::size_t half = 0; half < 2; ++half, inputs += 2 * lanes) {
    const __m256i packed =
        _mm256_packs_epi32(_mm256_cvtps_epi32(_mm256_loadu_ps(inputs) * factor),
                           _mm256_cvtps_epi32(_mm256_loadu_ps(inputs + lanes) * factor));
    store(_mm256_permute4x64_epi64(packed, 0b11011000), rounded.pair + half * lanes);
  }
  return magnitude / largest;
}

FERRULE_AVX2 float sum_of_lanes(__m256 vector) {
  __m128 sum = _mm256_castps256_ps128(vector) + _mm256_extractf128_ps(vector, 1);
  sum += _mm_movehl_ps(sum, sum);
  return _mm_cvtss_f32(sum + _mm_movehdup_ps(sum));
}

template <std::size_t Tokens>
FERRULE_AVX2 void multiply_along_rows(const Q8Product& product, Range rows) {
  thread_local std::vector<WideBlock> input_memory;
  thread_local std::vector<float> scale_memory;
  input_memory.resize(Tokens * product.blocks);
  scale_memory.resize(Tokens * product.blocks);
  WideBlock* const inputs = input_memory.data();
  float* const scales = scale_memory.data();
  for (std::size_t i = 0; i < Tokens * product.blocks; ++i) {
    const std::size_t to = i % product.blocks * Tokens + i / product.blocks;
    scales[to] = round_block(product.inputs + i * Q8Block::size, inputs[to]);
  }
  const std::size_t last = product.rows * product.blocks - 1;
  for (std::size_t row = rows.begin; row < rows.end; ++row) {
    __m256 sums[Tokens] = {};
    for (std::size_t block = 0; block < product.blocks; ++block) {
      const std::size_t index = row * product.blocks + block;
      const Q8Block& weights = product.weights[index];
      // Each weight is used so briefly that memory sets the pace.
      __builtin_prefetch(product.weights + std::min(index + blocks_ahead, last));
      const __m256i low = widen_half(weights, 0);
      const __m256i high = widen_half(weights, 1);
      const __m256 scale = _mm256_cvtph_ps(_mm_set1_epi16(static_cast<short>(weights.scale)));
      for (std::size_t token = 0; token < Tokens; ++token) {
        const std::size_t i = block * Tokens + token;
        const __m256i dots =
            _mm256_add_epi32(_mm256_madd_epi16(low, load(inputs[i].pair)),
                             _mm256_madd_epi16(high, load(inputs[i].pair + lanes)));
        sums[token] = _mm256_fmadd_ps(_mm256_cvtepi32_ps(dots), scale * scales[i], sums[token]);
      }
    }
    for (std::size_t token = 0; token < Tokens; ++token) {
      product.outputs[token * product.rows + row] = sum_of_lanes(sums[token]);
    }
  }
}

/// Multiplies some groups of tokens by a few rows at a time.
template <typename Tile>
class Tiles {
 public:
  FERRULE_AVX2 void run(const Q8Product& product, Range groups, Range rows) {
    round_inputs(product, groups);
    for (std::size_t row = rows.begin; row < rows.end; row += tile_rows) {
      widen_weights(product, row);
      const std::size_t next_row = std::min(row + tile_rows, product.rows - tile_rows);
      for (std::size_t group = groups.begin; group < groups.end; group += 2) {
        Tile tile{.inputs = &inputs_[(group - groups.begin) * product.blocks],
                  .weights = weights_.data(),
                  .scales = scales_.data(),
                  .upcoming = product.weights + next_row * product.blocks,
                  .blocks = product.blocks,
                  .groups = std::min<std::size_t>(2, groups.end - group)};
        run_tile(tile);
        store_sums(tile, product, group * Tile::lanes, row);
      }
    }
  }

 private:
  using InputBlock = typename Tile::Input;
  static constexpr std::size_t tile_rows = Tile::rows;

  FERRULE_AVX2 void round_inputs(const Q8Product& product, Range groups) {
    inputs_.resize(std::max(inputs_.size(), (groups.end - groups.begin) * product.blocks));
    // The lanes past the last token keep old numbers, whose products are not stored.
    const std::size_t end = std::min(groups.end * Tile::lanes, product.tokens);
    for (std::size_t token = groups.begin * Tile::lanes; token < end; ++token) {
      const std::size_t lane = token % Tile::lanes;
      for (std::size_t block = 0; block < product.blocks; ++block) {
        InputBlock& to = inputs_[(token / Tile::lanes - groups.begin) * product.blocks + block];
        WideBlock rounded;
        to.scale[lane] =
            round_block(product.inputs + (token * product.blocks + block) * Q8Block::size, rounded);
        for (std::size_t pair = 0; pair < pairs; ++pair) to.pair[pair][lane] = rounded.pair[pair];
      }
    }
  }

  FERRULE_AVX2 void widen_weights(const Q8Product& product, std::size_t first_row) {
    const std::size_t blocks = product.blocks;
    weights_.resize(blocks * tile_rows);
    scales_.resize(blocks * tile_rows);
    WideBlock* const weights = weights_.data();
    float* const scales = scales_.data();
    const Q8Block* from = product.weights + first_row * blocks;
    for (std::size_t row = 0; row < tile_rows; ++row) {
      for (std::size_t to = row; to < blocks * tile_rows; to += tile_rows, ++from) {
        store(widen_half(*from, 0), weights[to].pair);
        store(widen_half(*from, 1), weights[to].pair + lanes);
        scales[to] = _cvtsh_ss(from->scale);
      }
    }
  }

  FERRULE_AVX2 static void store_sums(const Tile& tile, const Q8Product& product,
                                      std::size_t first_token, std::size_t first_row) {
    for (std::size_t i = 0; i < std::min(tile.groups * Tile::lanes, product.tokens - first_token);
         ++i) {
      float* outputs = product.outputs + (first_token + i) * product.rows + first_row;
      for (std::size_t row = 0; row < tile_rows; ++row)
        outputs[row] = tile.sums[i / Tile::lanes][row][i % Tile::lanes];
    }
  }

  std::vector<InputBlock> inputs_;  ///< [group][block]
  std::vector<WideBlock> weights_;  ///< [block][row]
  std::vector<float> scales_;       ///< [block][row]
};

/// Each thread rounds the inputs that it needs, so the work is divided by tokens before rows.
template <typename Tile>
void multiply_across_tokens(const Q8Product& product, Share share) {
  thread_local Tiles<Tile> tiles;
  const std::size_t groups = (product.tokens + Tile::lanes - 1) / Tile::lanes;
  const std::size_t row_tiles = product.rows / Tile::rows;
  const std::size_t at_a_time =
      2 * std::max<std::size_t>(
              1, input_bytes_at_a_time / (2 * product.blocks * sizeof(typename Tile::Input)));
  const Range work = part_of(groups * row_tiles, share);
  for (std::size_t first = 0; first < groups; first += at_a_time) {
    const std::size_t count = std::min(at_a_time, groups - first);
    const auto row_at = [&](std::size_t done) {
      const std::size_t start = first * row_tiles;
      return std::min((std::max(done, start) - start) / count, row_tiles) * Tile::rows;
    };
    const Range rows{row_at(work.begin), row_at(work.end)};
    if (rows.begin < rows.end) tiles.run(product, {first, first + count}, rows);
  }
}

}  // namespace

void multiply(const Q8Product& product, Share share) {
  constexpr std::array<void (*)(const Q8Product&, Range), min_tokens_for_lanes - 1> along_rows{
      multiply_along_rows<1>, multiply_along_rows<2>, multiply_along_rows<3>,
      multiply_along_rows<4>};
  if (product.has_vnni && product.tokens >= min_tokens_for_lanes &&
      product.rows % VnniTile::rows == 0) {
    multiply_across_tokens<VnniTile>(product, share);
  } else if (product.tokens >= min_tokens_for_lanes) {
    multiply_across_tokens<Avx2Tile>(product, share);
  } else if (product.tokens > 0) {
    along_rows[product.tokens - 1](product, part_of(product.rows, share));
  }
}

}  // namespace ferrule::model::kernels
