#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "ferrule/vocabulary.h"

namespace ferrule::mask {

/// A set of ids, laid out like the caller's mask.
using Bits = std::vector<MaskWord>;

constexpr std::size_t words_for(std::size_t bits) { return (bits + 31) / 32; }

inline void copy_bits(std::span<MaskWord> to, std::span<const MaskWord> from) {
  std::memcpy(to.data(), from.data(), from.size_bytes());
}

inline bool has_bit(std::span<const MaskWord> bits, std::uint32_t id) {
  return (bits[id >> 5] >> (id & 31) & 1) != 0;
}

inline void set_bit(std::span<MaskWord> bits, std::uint32_t id) {
  bits[id >> 5] |= 1U << (id & 31);
}

inline void clear_bit(std::span<MaskWord> bits, std::uint32_t id) {
  bits[id >> 5] &= ~(1U << (id & 31));
}

}  // namespace ferrule::mask
