#include "regex/unicode_properties.h"

#include <algorithm>
#include <span>
#include <utility>

namespace ferrule::regex {
namespace {

struct Property {
  std::string_view name;
  std::size_t first_range;
  std::size_t range_count;
};

struct CasePair {
  char32_t letter;
  char32_t other;
};

#include "unicode_tables.inc"

}  // namespace

std::optional<CharSet> unicode_property(std::string_view name) {
  if (name == "Any") return CharSet().complement();
  if (name == "ASCII") return CharSet({{0, 0x7F}});
  if (name == "Assigned") return unicode_property("Cn")->complement();
  for (const Property& property : properties) {
    if (property.name != name) continue;
    const auto ranges =
        std::span(property_ranges).subspan(property.first_range, property.range_count);
    return CharSet({ranges.begin(), ranges.end()});
  }
  return std::nullopt;
}

CharSet in_any_case(const CharSet& set) {
  std::vector<CharRange> ranges = set.ranges();
  for (const CharRange range : set.ranges()) {
    const CasePair* pair = std::ranges::lower_bound(case_pairs, range.first, {}, &CasePair::letter);
    for (; pair != std::end(case_pairs) && pair->letter <= range.last; ++pair)
      ranges.push_back({pair->other, pair->other});
  }
  return CharSet(std::move(ranges));
}

}  // namespace ferrule::regex
