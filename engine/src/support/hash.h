#pragma once

#include <cstddef>
#include <cstdint>

namespace ferrule::support {

/// Hashes a range of integers or enumerators.
struct RangeHash {
  template <class Range>
  std::size_t operator()(const Range& values) const {
    std::uint64_t hash = 0;
    for (const auto value : values) {
      hash = (hash ^ static_cast<std::uint64_t>(value)) * 0x9E3779B97F4A7C15U + 1;
      hash ^= hash >> 29;
    }
    return hash;
  }
};

}  // namespace ferrule::support
