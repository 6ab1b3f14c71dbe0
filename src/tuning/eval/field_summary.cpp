#include "tuning/eval/field_summary.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <vector>

#include "tuning/eval/statistics.h"

namespace ferrule::eval {
namespace {

using base::JsonValue;

constexpr auto reviewed_shares = std::to_array({0.0, 0.05, 0.1, 0.2, 0.3, 0.5, 1.0});

bool is_error(const FieldScore& field) { return field.outcome != FieldOutcome::right; }

JsonValue count_outcomes(std::span<const FieldScore> fields) {
  std::vector<std::string_view> names;
  std::map<std::string_view, std::vector<FieldOutcome>> by_name;
  for (const FieldScore& field : fields) {
    if (!by_name.contains(field.name)) names.push_back(field.name);
    by_name[field.name].push_back(field.outcome);
  }
  JsonValue counts = JsonValue::object();
  for (const std::string_view name : names) {
    JsonValue entry = JsonValue::object();
    JsonValue intervals = JsonValue::object();
    for (const auto& [title, outcome] : field_outcomes) {
      const std::size_t count = std::ranges::count(by_name[name], outcome);
      entry.add(title, count);
      intervals.add(title, share_of(count, by_name[name].size()).bounds());
    }
    entry.add("intervals", intervals);
    counts.add(name, entry);
  }
  return counts;
}

JsonValue count_invented(std::span<const FieldScore> fields, std::size_t omitted_keys) {
  const std::size_t count =
      std::ranges::count(fields, FieldOutcome::invented, &FieldScore::outcome);
  const std::size_t absent = omitted_keys + std::ranges::count_if(fields, &FieldScore::is_absent);
  const Interval share = share_of(count, absent);
  return {
      {"count", count}, {"absent", absent}, {"share", share.value}, {"interval", share.bounds()}};
}

/// The chance that an error has less confidence than a right value, with half for a tie.
JsonValue auroc(std::span<const FieldScore> ranked) {
  double errors_below = 0;
  double rights = 0;
  double wins = 0;
  for (auto first = ranked.begin(); first != ranked.end();) {
    const auto last = std::ranges::upper_bound(first, ranked.end(), first->confidence, {},
                                               &FieldScore::confidence);
    const auto errors = static_cast<double>(std::count_if(first, last, is_error));
    const double others = static_cast<double>(last - first) - errors;
    wins += others * (errors_below + errors / 2);
    errors_below += errors;
    rights += others;
    first = last;
  }
  return errors_below * rights > 0 ? JsonValue(wins / (errors_below * rights)) : JsonValue();
}

JsonValue review_curve(std::span<const FieldScore> ranked, std::size_t errors) {
  JsonValue curve = JsonValue::array();
  if (ranked.empty()) return curve;
  for (const double share : reviewed_shares) {
    const std::size_t reviewed = std::lround(share * static_cast<double>(ranked.size()));
    const std::size_t found = std::ranges::count_if(ranked.first(reviewed), is_error);
    curve.push({{"share_reviewed", share}, {"errors_left", errors - found}});
  }
  return curve;
}

/// The mean gap between confidence and the share right, over equal bins weighted by their values.
JsonValue calibration_error(std::span<const Prediction> predictions) {
  constexpr std::size_t bins = 10;
  std::array<double, bins> gaps{};
  double count = 0;
  for (const Prediction& prediction : predictions) {
    for (const auto& [is_right, confidence] : prediction.score.values.answered) {
      if (!confidence) continue;
      gaps.at(std::min(static_cast<std::size_t>(*confidence * bins), bins - 1)) +=
          *confidence - (is_right ? 1 : 0);
      ++count;
    }
  }
  double total = 0;
  for (const double gap : gaps) total += std::abs(gap);
  return count > 0 ? JsonValue(total / count) : JsonValue();
}

double accuracy_of(const Prediction& prediction) {
  return static_cast<double>(prediction.score.right_fields) /
         static_cast<double>(prediction.score.fields);
}

}  // namespace

JsonValue summarise_fields(std::span<const Prediction> predictions) {
  std::vector<FieldScore> fields;
  std::size_t omitted_keys = 0;
  for (const Prediction& prediction : predictions) {
    omitted_keys += prediction.score.omitted_keys;
    fields.insert(fields.end(), prediction.score.by_field.begin(), prediction.score.by_field.end());
  }
  std::vector<FieldScore> ranked = fields;
  std::erase_if(ranked, [](const FieldScore& field) { return !field.confidence; });
  std::ranges::stable_sort(ranked, {}, &FieldScore::confidence);
  return {{"fields", count_outcomes(fields)},
          {"invented", count_invented(fields, omitted_keys)},
          {"confidence_auroc", auroc(ranked)},
          {"calibration_error", calibration_error(predictions)},
          {"review", review_curve(ranked, std::ranges::count_if(fields, is_error))}};
}

JsonValue gain_over(std::span<const Prediction> before, std::span<const Prediction> after) {
  std::vector<double> differences;
  differences.reserve(before.size());
  for (std::size_t i = 0; i < before.size(); ++i) {
    differences.push_back(accuracy_of(after[i]) - accuracy_of(before[i]));
  }
  const Interval gain = paired_difference(differences, 1);
  return {{"value", gain.value}, {"interval", gain.bounds()}};
}

}  // namespace ferrule::eval
