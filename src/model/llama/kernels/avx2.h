#pragma once

#include <immintrin.h>

#include <cstddef>

/// Marks a function that runs only after a check of the CPU. A compiler flag for the whole file
/// would also reach its copies of the standard library's templates, which other files share.
#define FERRULE_AVX2 [[gnu::target("avx2,fma,f16c")]]

namespace ferrule::model::kernels {

inline constexpr std::size_t lanes = 8;

/// A vector in memory, where containers can hold it.
struct alignas(32) Lanes {
  float at[lanes];
};

FERRULE_AVX2 inline __m256 load(const Lanes& from) { return _mm256_load_ps(from.at); }
FERRULE_AVX2 inline void store(__m256 vector, Lanes& to) { _mm256_store_ps(to.at, vector); }

}  // namespace ferrule::model::kernels
