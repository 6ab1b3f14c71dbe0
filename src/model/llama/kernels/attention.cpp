// Attention for a batch of many short runs of tokens. A tile is eight queries that share a head of
// keys, one to a lane, and it reads only the cells that one of them can see. Neighbouring queries
// see nearly the same cells: they are heads of one token, or tokens of one request, or at least
// share the prompt's prefix. So the cost follows a request's length, and not the cache's size.

#include "model/llama/kernels/attention.h"

#include <algorithm>
#include <limits>
#include <utility>
#include <vector>

#include "model/llama/kernels/avx2.h"

namespace ferrule::model::kernels {
namespace {

constexpr Half hidden = 0xfc00;
constexpr float minus_infinity = -std::numeric_limits<float>::infinity();
/// Sums that run side by side, to hide the latency of a multiply-add.
constexpr std::size_t chains = Attention::size_multiple;
constexpr std::size_t values_at_a_time = 32;

/// e^x for x up to zero, as 2^n times a Taylor polynomial. It is zero below -60, since subnormal
/// numbers are slow.
FERRULE_AVX2 __m256 exponential(__m256 x) {
  const __m256 n = _mm256_round_ps(x * 1.44269504F, _MM_FROUND_TO_NEAREST_INT | _MM_FROUND_NO_EXC);
  const __m256 rest = _mm256_fnmadd_ps(n, _mm256_set1_ps(0.69314718F), x);
  __m256 sum = _mm256_set1_ps(1.0F / 720);
  for (const float factor : {1.0F / 120, 1.0F / 24, 1.0F / 6, 0.5F, 1.0F, 1.0F}) {
    sum = _mm256_fmadd_ps(sum, rest, _mm256_set1_ps(factor));
  }
  const __m256 power = _mm256_castsi256_ps(_mm256_slli_epi32(_mm256_cvtps_epi32(n + 127.0F), 23));
  return _mm256_andnot_ps(_mm256_cmp_ps(x, _mm256_set1_ps(-60), _CMP_LT_OQ), sum * power);
}

class Tile {
 public:
  /// Finds the cells that the queries from `first` on can see, which are the same for every head.
  FERRULE_AVX2 void start(const Attention& attention, std::size_t first) {
    attention_ = &attention;
    const Half* masks[lanes];
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      // Spare lanes repeat the last query.
      const std::size_t query = std::min(first + lane, attention.tokens * attention.group - 1);
      token_[lane] = query / attention.group;
      member_[lane] = query % attention.group;
      masks[lane] = attention.mask + token_[lane] * attention.columns;
    }
    const std::size_t columns = attention.columns;
    seen_.assign(columns, 0);
    Half* const seen = seen_.data();
    for (std::size_t token = token_[0]; token <= token_[lanes - 1]; ++token) {
      const Half* mask = attention.mask + token * columns;
      for (std::size_t column = 0; column < columns; ++column)
        seen[column] |= mask[column] ^ hidden;
    }
    cells_.clear();
    biases_.clear();
    for (std::size_t column = 0; column < columns; ++column) {
      if (seen[column] == 0 || (attention.cells != nullptr && attention.cells[column] < 0))
        continue;
      cells_.push_back(attention.cells != nullptr ? attention.cells[column] : column);
      Lanes& bias = biases_.emplace_back();
      for (std::size_t lane = 0; lane < lanes; ++lane)
        bias.at[lane] = _cvtsh_ss(masks[lane][column]);
    }
    while (cells_.size() % chains != 0) {
      cells_.push_back(cells_.back());
      store(_mm256_set1_ps(minus_infinity), biases_.emplace_back());
    }
  }

  FERRULE_AVX2 void run(std::size_t kv_head) {
    const Attention& attention = *attention_;
    const std::size_t size = attention.head_size;
    rows_.resize(values_at_a_time * size);
    vectors_.resize(size);
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      const float* query = attention.queries.at(token_[lane], head_of(lane, kv_head));
      for (std::size_t i = 0; i < size; ++i) vectors_[i].at[lane] = query[i] * attention.scale;
    }
    const Lanes total = exponentiate(score(kv_head));
    add_values(kv_head);
    for (std::size_t lane = 0; lane < lanes; ++lane) {
      float* output = attention.outputs.at(token_[lane], head_of(lane, kv_head));
      const float factor = total.at[lane] == 0 ? 0 : 1 / total.at[lane];
      for (std::size_t i = 0; i < size; ++i) output[i] = vectors_[i].at[lane] * factor;
    }
  }

 private:
  [[nodiscard]] std::size_t head_of(std::size_t lane, std::size_t kv_head) const {
    return kv_head * attention_->group + member_[lane];
  }

  /// The keys or values of `count` cells in a row, in single precision.
  FERRULE_AVX2 const float* widen(const Heads<const Half>& heads, std::size_t kv_head,
                                  std::size_t first, std::size_t count) {
    const std::size_t size = attention_->head_size;
    float* to = rows_.data();
    for (std::size_t cell = first; cell < first + count; ++cell) {
      const Half* from = heads.at(cells_[cell], kv_head);
      for (std::size_t i = 0; i < size; i += lanes, to += lanes) {
        const __m128i halves = _mm_loadu_si128(reinterpret_cast<const __m128i*>(from + i));
        _mm256_storeu_ps(to, _mm256_cvtph_ps(halves));
      }
    }
    return rows_.data();
  }

  /// Fills `weights_` with the scores of the queries in `vectors_`, and returns the highest.
  FERRULE_AVX2 __m256 score(std::size_t kv_head) {
    const std::size_t size = attention_->head_size;
    weights_.resize(cells_.size());
    // Finite, so that a query that sees nothing gets weights of zero.
    __m256 highest = _mm256_set1_ps(std::numeric_limits<float>::lowest());
    for (std::size_t first = 0; first < cells_.size(); first += chains) {
      const float* keys = widen(attention_->keys, kv_head, first, chains);
      __m256 sums[chains];
      for (std::size_t j = 0; j < chains; ++j) sums[j] = load(biases_[first + j]);
      for (std::size_t i = 0; i < size; ++i) {
        const __m256 query = load(vectors_[i]);
        for (std::size_t j = 0; j < chains; ++j) {
          sums[j] = _mm256_fmadd_ps(query, _mm256_set1_ps(keys[j * size + i]), sums[j]);
        }
      }
      for (std::size_t j = 0; j < chains; ++j) {
        store(sums[j], weights_[first + j]);
        highest = _mm256_max_ps(highest, sums[j]);
      }
    }
    return highest;
  }

  /// Turns the scores into weights, and returns their sum.
  FERRULE_AVX2 Lanes exponentiate(__m256 highest) {
    __m256 sum = _mm256_setzero_ps();
    for (Lanes& weight : weights_) {
      store(exponential(load(weight) - highest), weight);
      sum += load(weight);
    }
    Lanes total;
    store(sum, total);
    return total;
  }

  /// Replaces `vectors_` with the weighted sums of the values.
  FERRULE_AVX2 void add_values(std::size_t kv_head) {
    const std::size_t size = attention_->head_size;
    std::ranges::fill(vectors_, Lanes{});
    for (std::size_t first = 0; first < cells_.size(); first += values_at_a_time) {
      const std::size_t count = std::min(values_at_a_time, cells_.size() - first);
      const float* values = widen(attention_->values, kv_head, first, count);
      for (std::size_t i = 0; i < size; i += chains) {
        __m256 sums[chains];
        for (std::size_t j = 0; j < chains; ++j) sums[j] = load(vectors_[i + j]);
        for (std::size_t cell = 0; cell < count; ++cell) {
          const __m256 weight = load(weights_[first + cell]);
          for (std::size_t j = 0; j < chains; ++j) {
            sums[j] = _mm256_fmadd_ps(weight, _mm256_set1_ps(values[cell * size + i + j]), sums[j]);
          }
        }
        for (std::size_t j = 0; j < chains; ++j) store(sums[j], vectors_[i + j]);
      }
    }
  }

  const Attention* attention_ = nullptr;
  std::size_t token_[lanes] = {};
  /// Which of its group's heads each lane is.
  std::size_t member_[lanes] = {};
  std::vector<Half> seen_;
  /// These three have an element for each visible cell, and are padded to a multiple of `chains`.
  std::vector<std::size_t> cells_;
  std::vector<Lanes> biases_;
  std::vector<Lanes> weights_;
  /// For each dimension of a head: the queries, and later the outputs.
  std::vector<Lanes> vectors_;
  std::vector<float> rows_;
};

}  // namespace

void attend(const Attention& attention, Share share) {
  thread_local Tile tile;
  const std::size_t tiles = (attention.tokens * attention.group + lanes - 1) / lanes;
  // A tile's heads share the search for its cells, so they part only if tiles are few.
  const std::size_t heads_in_a_turn = tiles >= 4 * share.threads ? attention.kv_heads : 1;
  for (std::size_t index = 0; index < tiles; ++index) {
    bool has_started = false;
    for (std::size_t head = 0; head < attention.kv_heads; ++head) {
      const std::size_t turn = (index * attention.kv_heads + head) / heads_in_a_turn;
      if (turn % share.threads != share.thread) continue;
      if (!std::exchange(has_started, true)) tile.start(attention, index * lanes);
      tile.run(head);
    }
  }
}

}  // namespace ferrule::model::kernels
