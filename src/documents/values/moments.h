#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "documents/values/dates.h"
#include "documents/values/span.h"
#include "documents/values/times.h"

namespace ferrule::values {

/// A date, a time of day, or both.
struct Moment {
  std::optional<Date> date{};
  std::optional<Time> time{};
};

struct MomentMention {
  Moment value;
  Span span;
};

/// Every reading, in the order of their starts. A date with a time also gives each on its own.
std::vector<MomentMention> find_moments(const Tokens& tokens);

/// The readings of a text that is wholly one moment, but for the day of the week.
std::vector<Moment> read_moments(std::string_view text);

/// For two times, or two complete dates with or without times. Each lacking offset counts as zero.
bool is_same_instant(const Moment& a, const Moment& b);

}  // namespace ferrule::values
