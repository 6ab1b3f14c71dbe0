#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "documents/values/tokens.h"

namespace ferrule::values {

inline constexpr int seconds_in_a_day = 24 * 60 * 60;

struct Time {
  /// Since midnight, by the local clock.
  int seconds = 0;
  /// The digits after the point, with no zero at the end.
  std::string fraction{};
  /// Seconds ahead of UTC, if the text says.
  std::optional<int> offset{};
  /// As `2:30` may be, and `02:30` is not.
  bool may_be_after_noon = false;

  [[nodiscard]] bool is_midnight() const { return seconds == 0 && fraction.empty(); }
};

/// Such as `14:30:00Z`, `2:30 pm`, `14h30`, `noon` or `下午2点30分`.
std::optional<Reading<Time>> read_time(const Tokens& tokens, std::size_t at);

}  // namespace ferrule::values
