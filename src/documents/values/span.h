#pragma once

#include <cstddef>

namespace ferrule::values {

/// In code points.
struct Span {
  std::size_t start = 0;
  std::size_t end = 0;

  bool operator==(const Span&) const = default;
};

/// The most places that one search reports.
inline constexpr std::size_t max_spans = 256;

}  // namespace ferrule::values
