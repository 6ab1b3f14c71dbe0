#pragma once

#include <span>
#include <string>
#include <string_view>

#include "tuning/eval/prediction.h"
#include "tuning/eval/statistics.h"

namespace ferrule::eval {

struct Metric {
  std::string_view key;
  std::string_view title;
  /// From 0 to 1, and shown as a percentage.
  bool is_share;
  Fraction (*of)(const Score&);
};

std::span<const Metric> metrics();

/// `records`, each metric under its key, their `intervals`, and counts of the `unanswered` and of
/// the `outcomes`.
base::JsonValue summarise(std::span<const Prediction> predictions);

/// Such as "38.4%", or "4.20" for what is not a share.
std::string format_number(double value, bool is_share);

/// Such as "38.4% (34.2% to 42.6%)".
std::string format_interval(const Interval& interval, bool is_share);

Interval interval_in(const base::JsonValue& summary, const Metric& metric);

}  // namespace ferrule::eval
