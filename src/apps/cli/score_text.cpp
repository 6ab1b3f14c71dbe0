#include "apps/cli/score_text.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <vector>

#include "support/utf8.h"
#include "tuning/eval/summary.h"

namespace ferrule::cli {
namespace {

using base::JsonValue;
using Models = std::span<const JsonValue>;
using Row = std::vector<std::string>;

constexpr std::size_t min_title_width = 14;

std::string aligned(const std::vector<Row>& rows) {
  const auto width_of = [](const std::string& cell) { return support::decode_utf8(cell).size(); };
  std::vector<std::size_t> widths{min_title_width};
  for (const Row& row : rows) {
    widths.resize(std::max(widths.size(), row.size()));
    for (std::size_t i = 0; i + 1 < row.size(); ++i)
      widths[i] = std::max(widths[i], width_of(row[i]));
  }
  std::string text;
  for (const Row& row : rows) {
    for (std::size_t i = 0; i + 1 < row.size(); ++i) {
      text.append(row[i]).append(widths[i] - width_of(row[i]) + 2, ' ');
    }
    text.append(row.back()) += '\n';
  }
  return text;
}

std::string percent(double share) { return std::to_string(std::lround(100 * share)); }

std::string with_interval(const JsonValue& value, const JsonValue& bounds) {
  return eval::format_interval(eval::Interval::of(value, bounds), true);
}

/// Such as "Model 2".
std::string title_of(const JsonValue& model, Models models) {
  return "Model " + std::to_string(&model - models.data() + 1);
}

std::string legend(Models models) {
  std::vector<Row> rows;
  for (const JsonValue& model : models) {
    const JsonValue adapter = model["adapter"];
    rows.push_back(
        {title_of(model, models),
         model["model"].string() + (adapter.is_null() ? "" : " with " + adapter.string())});
  }
  return aligned(rows);
}

std::string overview(Models models) {
  std::vector<Row> rows;
  const auto add = [&](std::string_view title, const auto& cell_of) {
    Row& row = rows.emplace_back(Row{std::string(title)});
    for (const JsonValue& model : models) row.push_back(cell_of(model));
  };
  if (models.size() > 1) add("", [&](const JsonValue& model) { return title_of(model, models); });
  add("Records", [](const JsonValue& model) { return model["records"].text(); });
  for (const eval::Metric& metric : eval::metrics()) {
    add(metric.title, [&](const JsonValue& model) {
      return eval::format_interval(eval::interval_in(model, metric), metric.is_share);
    });
  }
  add("Invented facts", [](const JsonValue& model) {
    const JsonValue invented = model["invented"];
    return invented["absent"] == 0 ? "-" : with_interval(invented["share"], invented["interval"]);
  });
  const auto add_number = [&](std::string_view title, std::string_view key) {
    add(title, [&](const JsonValue& model) {
      return model[key].is_null() ? "-" : eval::format_number(model[key].number(), false);
    });
  };
  add_number("AUROC", "confidence_auroc");
  add_number("Miscalibration", "calibration_error");
  if (models.size() > 1) {
    add("Gain in fields", [](const JsonValue& model) {
      const JsonValue gain = model["gain"];
      return gain.is_null() ? "-" : with_interval(gain["value"], gain["interval"]);
    });
  }
  return aligned(rows);
}

std::string outcomes(Models models) {
  std::vector<Row> rows;
  for (const JsonValue& model : models) {
    std::string counts = models.size() > 1 ? title_of(model, models) + ": " : "";
    for (const auto& [name, count] : model["outcomes"].members()) {
      counts.append(count.text()).append(" ").append(name) += ", ";
    }
    rows.push_back({rows.empty() ? "Outcomes" : "", counts.substr(0, counts.size() - 2)});
  }
  return aligned(rows);
}

std::string fields(Models models) {
  JsonValue names = JsonValue::object();
  std::map<std::pair<const JsonValue*, std::string>, JsonValue> by_model_and_name;
  for (const JsonValue& model : models) {
    names.update(model["fields"]);
    for (const auto& [name, counts] : model["fields"].members())
      by_model_and_name[{&model, name}] = counts;
  }
  std::vector<Row> rows{{"Field"}};
  for (const auto& [title, outcome] : eval::field_outcomes) rows[0].emplace_back(title);
  for (const auto& [name, unused] : names.members()) {
    // A model may have written the key, so its control characters are escaped.
    const std::string quoted = base::json_string(name);
    const std::string shown = name.empty() ? "(the value)" : quoted.substr(1, quoted.size() - 2);
    for (const JsonValue& model : models) {
      const JsonValue& counts = by_model_and_name[{&model, name}];
      if (counts.is_null()) continue;
      Row& row =
          rows.emplace_back(Row{shown + (models.size() > 1 ? ", " + title_of(model, models) : "")});
      for (const auto& [title, bounds] : counts["intervals"].members()) {
        const auto [count, low, high] = eval::Interval::of(counts[title], bounds);
        row.push_back(counts[title].text() + " (" + percent(low) + "-" + percent(high) + "%)");
      }
    }
  }
  return aligned(rows);
}

std::string review(Models models) {
  std::vector<Row> rows{{"Values reviewed"}};
  for (const JsonValue& model : models) {
    if (model["review"].items().empty()) continue;
    const bool is_first = rows.size() == 1;
    rows.push_back({"Errors left" + (models.size() > 1 ? ", " + title_of(model, models) : "")});
    for (const JsonValue& point : model["review"].items()) {
      if (is_first) rows.front().push_back(percent(point["share_reviewed"].number()) + "%");
      rows.back().push_back(point["errors_left"].text());
    }
  }
  return rows.size() > 1 ? aligned(rows) + "\n" : "";
}

}  // namespace

std::string scores_as_text(Models models) {
  return (models.size() > 1 ? legend(models) + "\n" : "") + overview(models) + outcomes(models) +
         "\n" + fields(models) + "\n" + review(models) +
         "Intervals are 95%. Values are reviewed from the least confident up.";
}

}  // namespace ferrule::cli
