#include "extract/evidence.h"

#include <algorithm>
#include <set>
#include <vector>

#include "base/text.h"
#include "documents/values/locator.h"

namespace ferrule::extract {
namespace {

using base::Json;
using values::Span;

bool is_in_array(const Json& value) {
  const Json* outer = value.parent;
  while (outer != nullptr && !outer->is(Json::Kind::array)) outer = outer->parent;
  return outer != nullptr;
}

bool can_be_copied(const Json& leaf) {
  return (leaf.is(Json::Kind::string) || leaf.is(Json::Kind::number)) && !base::is_blank(leaf.text);
}

/// A place that no other value has, and among those the first from `from` on.
Span best_place(const std::vector<Span>& places, const std::vector<bool>& is_taken,
                std::size_t from) {
  return *std::ranges::min_element(places, {}, [&](const Span& place) {
    return std::pair(is_taken[place.start] || is_taken[place.end - 1], place.start < from);
  });
}

/// `next` moves past the fields of `value`.
void mark_repeats_in(const Json& value, std::vector<Field>::iterator& next) {
  if (value.children.empty()) ++next;
  std::set<std::string> seen;
  for (const Json* child : value.children) {
    const auto first = next;
    mark_repeats_in(*child, next);
    const std::span<Field> own(first, next);
    const auto is_located = [](const Field& field) { return field.span.has_value(); };
    if (!value.is(Json::Kind::array) || std::ranges::none_of(own, is_located)) continue;
    std::string item = base::spaced_json(*child);
    for (const Field& field : own) item += span_as_json(field).text();
    if (seen.insert(item).second) continue;
    for (Field& field : own) field.marks.insert(Mark::repeated);
  }
}

}  // namespace

Extracted weigh(const model::Result& result) {
  Extracted value{.data = base::JsonValue::compact(result.text), .cuts = cuts_of(result)};
  const base::JsonTree parsed = value.data.tree();
  const std::vector<const Json*> leaves = base::leaves_of(*parsed);
  for (const model::Belief& belief : result.beliefs) {
    Field field{.pointer = base::pointer_of(*leaves.at(value.fields.size())),
                .confidence = belief.confidence,
                .pressure = belief.pressure};
    if (belief.is_filled) {
      field.marks.insert(Mark::filled);
      add_cut(value.cuts, {field.pointer, CutBy::budget});
    }
    if (std::ranges::count(result.altered, field.pointer) > 0) field.marks.insert(Mark::altered);
    value.fields.push_back(std::move(field));
  }
  return value;
}

void locate(Extracted& value, std::string_view text) {
  const values::Locator locator(text);
  const base::JsonTree parsed = value.data.tree();
  std::vector<bool> is_taken(text.size());
  std::size_t last_end = 0;
  auto field = value.fields.begin();
  for (const Json* leaf : base::leaves_of(*parsed)) {
    std::optional<Span>& span = field++->span;
    if (!span) {
      const std::vector<Span> places = locator.find(*leaf);
      if (places.empty()) continue;
      // An array's items tend to follow the document's order.
      span = best_place(places, is_taken, is_in_array(*leaf) ? last_end : 0);
    }
    for (std::size_t at = span->start; at < span->end; ++at) is_taken[at] = true;
    last_end = span->end;
  }
}

std::string text_of(std::span<const model::Example> examples) {
  std::string text;
  for (const model::Example& example : examples) {
    text.append(example.text) += '\n';
    const base::JsonTree answer = base::tree_of(example.answer);
    for (const Json* leaf : base::leaves_of(*answer)) {
      if (can_be_copied(*leaf)) text.append("| ").append(leaf->text) += '\n';
    }
  }
  return text;
}

void mark_unlocated(Extracted& value, const base::SchemaShape& shape, std::string_view text,
                    std::string_view example_text) {
  const values::Locator examples(example_text);
  const base::JsonTree parsed = value.data.tree();
  auto next = value.fields.begin();
  for (const Json* leaf : base::leaves_of(*parsed)) {
    Field& field = *next++;
    if (field.span || !can_be_copied(*leaf) || shape.at(*leaf).is_class()) continue;
    if (const std::size_t at = text.find(leaf->text);
        leaf->is(Json::Kind::string) && at != std::string_view::npos) {
      const std::size_t start = base::count_code_points(text.substr(0, at));
      field.span = {start, start + base::count_code_points(leaf->text)};
      field.marks.insert(Mark::part_of_word);
      continue;
    }
    field.marks.insert(Mark::not_in_document);
    if (!examples.find(*leaf).empty()) field.marks.insert(Mark::only_in_example);
  }
}

void mark_repeats(Extracted& value) {
  auto field = value.fields.begin();
  mark_repeats_in(*value.data.tree(), field);
}

}  // namespace ferrule::extract
