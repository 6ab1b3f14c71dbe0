#include "extract/result_row.h"

#include <algorithm>
#include <charconv>
#include <utility>

#include "base/json_value.h"

namespace ferrule::extract {
namespace {

using base::Column;
using base::json_array;
using base::json_object;
using base::json_string;

std::string to_json(const Field& field) {
  std::vector<Column> members{{"confidence", format_probability(field.confidence)},
                              {"pressure", format_probability(field.pressure)},
                              {"span", span_as_json(field)}};
  if (!field.marks.empty()) members.push_back({"marks", marks_as_json(field)});
  if (!field.alternatives.empty())
    members.push_back({"alternatives", json_array(field.alternatives)});
  return json_object(members);
}

std::string by_pointer(const auto& items, const auto& json_of) {
  std::vector<Column> members;
  members.reserve(items.size());
  for (const auto& item : items) members.push_back({item.pointer, json_of(item)});
  return json_object(members);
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

std::string format_probability(double probability) {
  constexpr double negligible = 1e-12;
  std::array<char, 32> digits{};
  const auto written =
      std::to_chars(digits.begin(), digits.end(), probability < negligible ? 0 : probability,
                    std::chars_format::general, 4);
  return {digits.data(), written.ptr};
}

std::string span_as_json(const Field& field) {
  if (!field.span) return "null";
  return json_array({std::to_string(field.span->start), std::to_string(field.span->end)});
}

std::string marks_as_json(const Field& field) {
  std::vector<std::string> marks;
  marks.reserve(field.marks.size());
  for (const Mark mark : field.marks) marks.push_back(json_string(name_in(mark_names, mark)));
  return json_array(marks);
}

std::string cuts_as_json(const std::vector<Cut>& cuts) {
  return by_pointer(cuts,
                    [](const Cut& cut) { return json_string(name_in(cut_causes, cut.cause)); });
}

std::vector<Column> members_of(const ResultRow& row) {
  const auto& [document, value] = row;
  std::vector<Column> members = {{"id", document.id},
                                 {"status", json_string(name_in(statuses, row.status()))},
                                 {"data", value.data}};
  if (!document.error.empty()) members.push_back({"error", json_string(document.error)});
  if (!document.warning.empty()) members.push_back({"warning", json_string(document.warning)});
  if (!value.cuts.empty()) members.push_back({"cut", cuts_as_json(value.cuts)});
  members.push_back({"fields", by_pointer(value.fields, to_json)});
  if (!document.input.empty()) members.push_back({"input", json_object(document.input)});
  return members;
}

}  // namespace ferrule::extract
