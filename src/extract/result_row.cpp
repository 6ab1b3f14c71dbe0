#include "extract/result_row.h"

#include <algorithm>
#include <charconv>
#include <utility>

namespace ferrule::extract {
namespace {

using base::JsonValue;

JsonValue evidence_of(const Field& field) {
  JsonValue json{{"confidence", probability_as_json(field.confidence)},
                 {"pressure", probability_as_json(field.pressure)},
                 {"span", span_as_json(field)}};
  if (!field.marks.empty()) json.add("marks", marks_as_json(field));
  if (!field.alternatives.empty()) json.add("alternatives", field.alternatives);
  return json;
}

}  // namespace

void add_cut(std::vector<Cut>& cuts, Cut cut) {
  if (std::ranges::find(cuts, cut.pointer, &Cut::pointer) == cuts.end()) {
    cuts.push_back(std::move(cut));
  }
}

std::vector<Cut> cuts_of(const model::Result& result) {
  std::vector<Cut> cuts;
  for (const std::string& pointer : result.cut_short) add_cut(cuts, {pointer, CutBy::budget});
  for (const std::string& pointer : result.bounds_reached) add_cut(cuts, {pointer, CutBy::bound});
  for (const std::string& pointer : result.altered) add_cut(cuts, {pointer, CutBy::bound});
  return cuts;
}

Status ResultRow::status() const {
  if (!document.error.empty()) return Status::error;
  return value.cuts.empty() ? Status::ok : Status::incomplete;
}

JsonValue probability_as_json(double probability) {
  constexpr double negligible = 1e-12;
  std::array<char, 32> digits{};
  const auto written =
      std::to_chars(digits.begin(), digits.end(), probability < negligible ? 0 : probability,
                    std::chars_format::general, 4);
  return JsonValue::raw({digits.data(), written.ptr});
}

JsonValue span_as_json(const Field& field) {
  return field.span ? JsonValue::array({field.span->start, field.span->end}) : nullptr;
}

JsonValue marks_as_json(const Field& field) {
  return JsonValue::array(field.marks, [](Mark mark) { return name_in(mark_names, mark); });
}

JsonValue cuts_as_json(const std::vector<Cut>& cuts) {
  JsonValue json = JsonValue::object();
  for (const auto& [pointer, cause] : cuts) json.add(pointer, name_in(cut_causes, cause));
  return json;
}

JsonValue to_json(const ResultRow& row) {
  const auto& [document, value] = row;
  JsonValue json{
      {"id", document.id}, {"status", name_in(statuses, row.status())}, {"data", value.data}};
  if (!document.error.empty()) json.add("error", document.error);
  if (!document.warning.empty()) json.add("warning", document.warning);
  if (!value.cuts.empty()) json.add("cut", cuts_as_json(value.cuts));
  JsonValue fields = JsonValue::object();
  for (const Field& field : value.fields) fields.add(field.pointer, evidence_of(field));
  json.add("fields", fields);
  if (!document.input.empty()) json.add("input", document.input);
  return json;
}

}  // namespace ferrule::extract
