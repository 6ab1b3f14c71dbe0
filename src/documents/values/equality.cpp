#include "documents/values/equality.h"

#include <algorithm>

#include "documents/values/moments.h"

namespace ferrule::values {
namespace {

using base::Json;

std::optional<Moment> unambiguous_date(const Json& leaf) {
  if (!leaf.is(Json::Kind::string)) return std::nullopt;
  const std::vector<Moment> readings = read_moments(leaf.text);
  const auto agrees = [&](const Moment& reading) {
    return reading.date && reading.date->is_complete() && is_same_instant(reading, readings[0]);
  };
  if (readings.empty() || !std::ranges::all_of(readings, agrees)) return std::nullopt;
  return readings[0];
}

bool has_offset(const Moment& moment) { return moment.time && moment.time->offset; }

}  // namespace

bool is_same_value(const Json& a, const Json& b) {
  if (base::is_same_leaf(a, b)) return true;
  const std::optional<Moment> first = unambiguous_date(a);
  const std::optional<Moment> second = first ? unambiguous_date(b) : std::nullopt;
  return second && has_offset(*first) == has_offset(*second) && is_same_instant(*first, *second);
}

}  // namespace ferrule::values
