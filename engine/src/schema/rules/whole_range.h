#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "support/work.h"

namespace ferrule::schema {

/// Consecutive whole numbers that fit a machine word. Most bounds are like that, and a mask asks
/// about hundreds of digit strings, so they get answers without decimal arithmetic.
struct WholeRange {
  static constexpr int most_digits = 18;

  std::uint64_t least = 0;
  /// Or `unbounded`.
  std::uint64_t greatest = 0;

  /// `digits` has at most `most_digits`.
  static std::uint64_t value_of(std::string_view digits) {
    std::uint64_t value = 0;
    for (const char digit : digits) value = 10 * value + static_cast<std::uint64_t>(digit - '0');
    return value;
  }

  [[nodiscard]] bool contains(std::uint64_t value) const {
    return least <= value && value <= greatest;
  }

  /// Empty if no member's digits begin with those of `start`. Otherwise a count of further digits
  /// that may be anything. `greatest` must be bounded, unless `start` is zero.
  [[nodiscard]] std::optional<int> free_digits(std::uint64_t start) const {
    if (start == 0) return least == 0 ? std::optional(0) : std::nullopt;
    std::optional<int> free;
    std::uint64_t end = start;
    for (int more = 0; start <= greatest; ++more, start *= 10, end = 10 * end + 9) {
      if (least <= start && end <= greatest) {
        free = more;
      } else if (least <= end) {
        free = free.value_or(0);
      }
    }
    return free;
  }
};

}  // namespace ferrule::schema
