#include "apps/cli/score_text.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "base/json_value.h"
#include "support/utf8.h"
#include "tuning/eval/summary.h"

namespace ferrule::cli {
namespace {

using base::Stored;
using Models = std::span<const Stored>;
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

std::string with_interval(const Stored& value, const Stored& bounds) {
  return eval::format_interval({.value = value, .low = bounds.at(0), .high = bounds.at(1)}, true);
}

/// Such as "Model 2".
std::string title_of(const Stored& model, Models models) {
  return "Model " + std::to_string(&model - models.data() + 1);
}

std::string legend(Models models) {
  std::vector<Row> rows;
  for (const Stored& model : models) {
    const Stored& adapter = model.at("adapter");
    rows.push_back({title_of(model, models),
                    model.at("model").get<std::string>() +
                        (adapter.is_null() ? "" : " with " + adapter.get<std::string>())});
  }
  return aligned(rows);
}

std::string overview(Models models) {
  std::vector<Row> rows;
  const auto add = [&](std::string_view title, const auto& cell_of) {
    Row& row = rows.emplace_back(Row{std::string(title)});
    for (const Stored& model : models) row.push_back(cell_of(model));
  };
  if (models.size() > 1) add("", [&](const Stored& model) { return title_of(model, models); });
  add("Records", [](const Stored& model) { return model.at("records").dump(); });
  for (const eval::Metric& metric : eval::metrics()) {
    add(metric.title, [&](const Stored& model) {
      return eval::format_interval(eval::interval_in(model, metric), metric.is_share);
    });
  }
  add("Invented facts", [](const Stored& model) {
    const Stored& invented = model.at("invented");
    return invented.at("absent") == 0
               ? "-"
               : with_interval(invented.at("share"), invented.at("interval"));
  });
  add("AUROC", [](const Stored& model) {
    const Stored& auroc = model.at("confidence_auroc");
    return auroc.is_null() ? "-" : eval::format_number(auroc, false);
  });
  if (models.size() > 1) {
    add("Gain in fields", [](const Stored& model) {
      return model.contains("gain")
                 ? with_interval(model["gain"].at("value"), model["gain"].at("interval"))
                 : "-";
    });
  }
  return aligned(rows);
}

std::string outcomes(Models models) {
  std::vector<Row> rows;
  for (const Stored& model : models) {
    std::string counts = models.size() > 1 ? title_of(model, models) + ": " : "";
    for (const auto& [name, count] : model.at("outcomes").items()) {
      counts.append(count.dump()).append(" ").append(name) += ", ";
    }
    rows.push_back({rows.empty() ? "Outcomes" : "", counts.substr(0, counts.size() - 2)});
  }
  return aligned(rows);
}

std::string fields(Models models) {
  Stored names = Stored::object();
  for (const Stored& model : models) names.update(model.at("fields"));
  std::vector<Row> rows{{"Field"}};
  for (const auto& [title, outcome] : eval::field_outcomes) rows[0].emplace_back(title);
  for (const auto& [name, unused] : names.items()) {
    // A model may have written the key, so its control characters are escaped.
    const std::string quoted = base::json_string(name);
    const std::string shown = name.empty() ? "(the value)" : quoted.substr(1, quoted.size() - 2);
    for (const Stored& model : models) {
      if (!model["fields"].contains(name)) continue;
      const Stored& counts = model["fields"][name];
      Row& row =
          rows.emplace_back(Row{shown + (models.size() > 1 ? ", " + title_of(model, models) : "")});
      for (const auto& [title, bounds] : counts.at("intervals").items()) {
        row.push_back(counts.at(title).dump() + " (" + percent(bounds.at(0)) + "-" +
                      percent(bounds.at(1)) + "%)");
      }
    }
  }
  return aligned(rows);
}

std::string review(Models models) {
  std::vector<Row> rows{{"Values reviewed"}};
  for (const Stored& model : models) {
    if (model.at("review").empty()) continue;
    const bool is_first = rows.size() == 1;
    rows.push_back({"Errors left" + (models.size() > 1 ? ", " + title_of(model, models) : "")});
    for (const Stored& point : model["review"]) {
      if (is_first) rows.front().push_back(percent(point.at("share_reviewed")) + "%");
      rows.back().push_back(point.at("errors_left").dump());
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
