#include "tuning/study/report.h"

#include <string_view>
#include <vector>

#include "tuning/eval/summary.h"
#include "tuning/study/html.h"

namespace ferrule::study {
namespace {

using base::JsonValue;

constexpr const char* page_start = R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>Tuned on JSON, or only forced into it?</title>
<style>
body { font: 16px/1.5 system-ui, sans-serif; color: #1d2430; background: white; max-width: 72rem; margin: 2rem auto; padding: 0 1rem }
h2 { margin-top: 2.5rem }
svg { max-width: 100%; height: auto }
.table { overflow-x: auto }
table { border-collapse: collapse; font-size: 14px; font-variant-numeric: tabular-nums }
th, td { text-align: left; vertical-align: top; padding: .35rem .6rem; border-bottom: 1px solid #d8dde5 }
td code { overflow-wrap: anywhere; white-space: pre-wrap }
small { display: block; color: #596273; white-space: nowrap }
.confirmed { color: #14692e } .refuted { color: #b3261e } .undecided { color: #596273 }
</style>
<h1>Tuned on JSON, or only forced into it?</h1>
)";

using Row = std::vector<Html>;

Html show(const JsonValue& value) {
  return Html::text(value.is(base::Json::Kind::string) ? value.string() : value.text());
}

Html table(const std::vector<std::string_view>& titles, const std::vector<Row>& rows) {
  const auto line = [](const Row& cells, const std::string& tag) {
    Html html = Html::markup("");
    for (const Html& cell : cells) html += cell.in(tag);
    return html.in("tr");
  };
  Row header;
  for (const std::string_view title : titles) header.push_back(Html::text(title));
  Html html = line(header, "th");
  for (const Row& row : rows) html += line(row, "td");
  return html.in("table").in(R"(div class="table")");
}

Html section(std::string_view title, std::string_view introduction) {
  return Html::text(title).in("h2") + Html::text(introduction).in("p");
}

Html plot(const JsonValue& plots, const std::string& name) {
  return Html::markup(plots[name].is_null() ? "" : plots[name].string());
}

Html introduction(const JsonValue& results) {
  const JsonValue records = results["records"];
  return (Html::text("The tuned arms start from ") + show(results["model"]).in("code") +
          Html::text("and train on ") + show(records["train"]) +
          Html::text(" records. The baseline is ") + show(results["baseline"]).in("code") +
          Html::text("as it comes. Each run answers the same ") + show(records["test"]) +
          Html::text(" records of the ") + show(results["split"]) +
          Html::text(" split, greedily, in at most ") + show(results["max_tokens"]) +
          Html::text(" tokens."))
      .in("p");
}

Html findings_table(const JsonValue& findings) {
  std::vector<Row> rows;
  for (const JsonValue& finding : findings.items()) {
    Html tests =
        Html::text(finding["tests"].items().empty() ? "This study lacks a run that it needs." : "");
    for (const JsonValue& test : finding["tests"].items()) {
      const auto interval = eval::Interval::of(test["value"], test["interval"]);
      tests +=
          (show(test["what"]) +
           Html::text(": " + eval::format_interval(interval, test["is_share"] == JsonValue(true))))
              .in("div");
    }
    const std::string verdict = finding["verdict"].string();
    rows.push_back({show(rows.size() + 1), show(finding["claim"]),
                    Html::text(verdict).in("b class=\"" + verdict + "\""), tests});
  }
  return table({"", "Claim", "Verdict", "Paired differences, with 95% intervals"}, rows);
}

Row condition_cells(const JsonValue& run) {
  return {show(run["arm"]),
          show(run["prompt"]) + Html::text(run["examples"] == JsonValue(true) ? " + examples" : ""),
          show(run["decoder"])};
}

Html scores_table(const JsonValue& runs) {
  std::vector<std::string_view> titles{"Arm", "Prompt", "Decoder"};
  for (const eval::Metric& metric : eval::metrics()) titles.push_back(metric.title);
  std::vector<Row> rows;
  for (const JsonValue& run : runs.items()) {
    Row& row = rows.emplace_back(condition_cells(run));
    for (const eval::Metric& metric : eval::metrics()) {
      const auto [value, low, high] = eval::interval_in(run, metric);
      const auto number = [&](double x) { return eval::format_number(x, metric.is_share); };
      row.push_back(Html::text(number(value)) +
                    Html::text(number(low) + " to " + number(high)).in("small"));
    }
  }
  return table(titles, rows);
}

Html outcomes_table(const JsonValue& runs) {
  std::vector<std::string_view> titles{"Arm", "Prompt", "Decoder"};
  for (const auto& outcome : eval::outcomes) titles.push_back(outcome.name);
  std::vector<Row> rows;
  for (const JsonValue& run : runs.items()) {
    Row& row = rows.emplace_back(condition_cells(run));
    for (const auto& [name, count] : run["outcomes"].members()) row.push_back(show(count));
  }
  return table(titles, rows);
}

Html tokens_table(const JsonValue& tokens) {
  std::vector<Row> rows;
  for (const auto& [target, share] : tokens.members()) {
    rows.push_back({Html::text(target), show(share["structure"]), show(share["value"]),
                    Html::text(eval::format_number(share["structure_share"].number(), true))});
  }
  return table({"Target", "Structure tokens", "Value tokens", "Share of structure"}, rows);
}

Html examples_table(const JsonValue& examples) {
  std::vector<Row> rows;
  for (const JsonValue& example : examples.items()) {
    rows.push_back({show(example["arm"]), show(example["outcome"]), show(example["text"]),
                    show(example["expected"]).in("code"), show(example["output"]).in("code")});
  }
  return table({"Arm", "Error", "Text", "Expected", "Output"}, rows);
}

}  // namespace

std::string make_report(const JsonValue& results, const JsonValue& plots) {
  Html page = Html::markup(page_start) + introduction(results);
  page += section(
      "Verdicts",
      "The claims are from Pierce Freeman's article \"Constraining LLM Outputs\" (2024), "
      "which left the last one open. A claim is confirmed if all of its tests agree with "
      "it, and refuted if any goes against it. A claim of no change needs an interval "
      "within 5 points of zero. Such an interval, if it holds zero, refutes a claim of a gap.");
  page += findings_table(results["findings"]);
  page += section("Beyond the article", "These are tested in the same way.") +
          findings_table(results["extensions"]);
  page +=
      section("Accuracy",
              "The template prompt shows the schema, as JSON with empty values. The fields prompt "
              "only names the keys. Intervals are 95%, by bootstrap.");
  page += plot(plots, "accuracy") + scores_table(results["runs"]);
  if (!results["enum_runs"].items().empty()) {
    page += section("With enums",
                    "The mask confines each string to the right value and up to four others.");
    page += scores_table(results["enum_runs"]);
  }
  if (!results["training"].members().empty()) {
    page += section(
        "Loss",
        "For each token of the answer. Lines are training batches, smoothed, and dots are the "
        "development split. The constraint-aware loss is over the tokens that the mask allows.");
    page += plot(plots, "loss");
  }
  page += section("Tokens", "In the right answers of the scored records.") +
          tokens_table(results["tokens"]);
  page += section(
      "Kinds of error",
      "A runaway starts right, or is cut off, and goes on as a sentence. A swapped value is "
      "another field's. A near miss is right but for case, punctuation, a few letters or a part.");
  page += plot(plots, "errors") + outcomes_table(results["runs"]);
  page += section("Examples of errors", "Each arm under the mask, with its own prompt.");
  return (page + examples_table(results["error_examples"])).str();
}

}  // namespace ferrule::study
