#include "tuning/eval/summary.h"

#include <algorithm>
#include <iomanip>
#include <sstream>
#include <vector>

namespace ferrule::eval {
namespace {

Fraction over(std::size_t numerator, std::size_t denominator) {
  return {static_cast<double>(numerator), static_cast<double>(denominator)};
}

constexpr auto all_metrics = std::to_array<Metric>({
    {"value_f1", "Value F1", true,
     [](const Score& s) {
       return over(2 * s.values.right, s.values.expected + s.values.answered.size());
     }},
    {"value_precision", "Precision", true,
     [](const Score& s) { return over(s.values.right, s.values.answered.size()); }},
    {"value_recall", "Recall", true,
     [](const Score& s) { return over(s.values.right, s.values.expected); }},
    {"validity", "Valid", true,
     [](const Score& s) { return over(s.outcome != Outcome::invalid ? 1 : 0, 1); }},
    {"exact_match", "Exact match", true,
     [](const Score& s) { return over(s.outcome == Outcome::right ? 1 : 0, 1); }},
    {"field_accuracy", "Field accuracy", true,
     [](const Score& s) { return over(s.right_fields, s.fields); }},
    {"edit_distance", "Edit distance", false,
     [](const Score& s) { return over(s.edit_distance, 1); }},
    {"word_precision", "Word precision", true,
     [](const Score& s) { return over(s.shared_words, s.answered_words); }},
    {"word_recall", "Word recall", true,
     [](const Score& s) { return over(s.shared_words, s.expected_words); }},
});

}  // namespace

std::span<const Metric> metrics() { return all_metrics; }

base::JsonValue summarise(std::span<const Prediction> predictions) {
  base::JsonValue summary{{"records", predictions.size()}};
  auto intervals = base::JsonValue::object();
  for (const Metric& metric : metrics()) {
    std::vector<Fraction> fractions;
    for (const Prediction& prediction : predictions)
      fractions.push_back(metric.of(prediction.score));
    const Interval interval = bootstrap(fractions);
    summary.add(metric.key, interval.value);
    intervals.add(metric.key, interval.bounds());
  }
  auto counts = base::JsonValue::object();
  const auto outcome_of = [](const Prediction& prediction) { return prediction.score.outcome; };
  for (const auto& [name, outcome] : outcomes)
    counts.add(name, std::ranges::count(predictions, outcome, outcome_of));
  const auto unanswered = std::ranges::count_if(
      predictions, [](const Prediction& prediction) { return !prediction.output.error.empty(); });
  summary.update({{"intervals", intervals}, {"outcomes", counts}, {"unanswered", unanswered}});
  return summary;
}

std::string format_number(double value, bool is_share) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(is_share ? 1 : 2) << (is_share ? 100 * value : value);
  return text.str() + (is_share ? "%" : "");
}

std::string format_interval(const Interval& interval, bool is_share) {
  return format_number(interval.value, is_share) + " (" + format_number(interval.low, is_share) +
         " to " + format_number(interval.high, is_share) + ")";
}

Interval interval_in(const base::JsonValue& summary, const Metric& metric) {
  return Interval::of(summary[metric.key], summary["intervals"][metric.key]);
}

}  // namespace ferrule::eval
