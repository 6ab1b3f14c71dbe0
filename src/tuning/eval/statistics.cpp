#include "tuning/eval/statistics.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/seeded.h"

namespace ferrule::eval {
namespace {

constexpr std::size_t resamples = 4000;
constexpr std::size_t in_each_tail = resamples / 40;

double ratio_of_sums(std::size_t count, const auto& record_at) {
  Fraction sum{0, 0};
  for (std::size_t i = 0; i < count; ++i) {
    const Fraction record = record_at(i);
    sum = {sum.numerator + record.numerator, sum.denominator + record.denominator};
  }
  return sum.denominator > 0 ? sum.numerator / sum.denominator : 0;
}

}  // namespace

Interval bootstrap(std::span<const Fraction> records) {
  base::Seeded random(0);
  std::vector<double> ratios(resamples);
  for (double& ratio : ratios) {
    ratio = ratio_of_sums(records.size(),
                          [&](std::size_t) { return records[random.below(records.size())]; });
  }
  std::ranges::sort(ratios);
  return {.value = ratio_of_sums(records.size(), [&](std::size_t i) { return records[i]; }),
          .low = ratios[in_each_tail],
          .high = ratios[resamples - 1 - in_each_tail]};
}

Interval share_of(std::size_t count, std::size_t total) {
  if (total == 0) return {.high = 1};
  constexpr double z = 1.959964;
  const auto n = static_cast<double>(total);
  const double share = static_cast<double>(count) / n;
  const double centre = share + z * z / (2 * n);
  const double reach = z * std::sqrt(share * (1 - share) / n + z * z / (4 * n * n));
  const double scale = 1 + z * z / n;
  return {.value = share,
          .low = std::clamp((centre - reach) / scale, 0.0, share),
          .high = std::clamp((centre + reach) / scale, share, 1.0)};
}

Interval paired_difference(std::span<const double> differences, double scale) {
  std::vector<Fraction> pairs{{scale}, {-scale}};
  for (const double difference : differences) pairs.push_back({difference});
  Interval interval = bootstrap(pairs);
  interval.value =
      ratio_of_sums(differences.size(), [&](std::size_t i) { return Fraction{differences[i]}; });
  return interval;
}

}  // namespace ferrule::eval
