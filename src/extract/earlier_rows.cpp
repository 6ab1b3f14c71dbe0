#include "extract/earlier_rows.h"

#include <algorithm>
#include <numeric>

namespace ferrule::extract {

void EarlierRows::add(const RowFile& file, std::span<const StoredRow> rows) {
  rows_.reserve(rows_.size() + rows.size());
  for (const StoredRow& row : rows) rows_.push_back({row, &file});
  unclaimed_ += rows.size();
  const auto sort = [&](Index& index, Key Stamp::* key) {
    index.resize(rows_.size());
    std::iota(index.begin(), index.end(), 0);
    std::ranges::stable_sort(index, {}, [&](std::uint32_t i) { return rows_[i].stamp.*key; });
  };
  sort(by_source_, &Stamp::source);
  sort(by_content_, &Stamp::content);
}

std::span<const std::uint32_t> EarlierRows::find(const Index& index, Key Stamp::* key,
                                                 const Stamp& stamp) const {
  return std::ranges::equal_range(index, stamp.*key, {},
                                  [&](std::uint32_t i) { return rows_[i].stamp.*key; });
}

bool EarlierRows::claim(const documents::Document& document) {
  if (rows_.empty()) return false;
  const Stamp stamp = Stamp::of(document);
  bool has_any = false;
  const auto note = [&](EarlierRow& row, bool EarlierRow::* fact) {
    const bool was_claimed = row.is_claimed();
    row.*fact = true;
    if (row.is_claimed() && !was_claimed) --unclaimed_;
    has_any |= row.is_claimed();
  };
  for (const std::uint32_t i : find(by_content_, &Stamp::content, stamp))
    note(rows_[i], &EarlierRow::has_content);
  // Two streams' documents may share their ids and nothing else.
  if (document.origin.empty()) return has_any;
  const std::span<const std::uint32_t> same_source = find(by_source_, &Stamp::source, stamp);
  // Thousands of documents may share one id.
  if (!same_source.empty() && rows_[same_source.front()].has_source) return true;
  for (const std::uint32_t i : same_source) note(rows_[i], &EarlierRow::has_source);
  return has_any;
}

std::vector<const EarlierRow*> EarlierRows::current_for(const Stamp& stamp) const {
  std::vector<const EarlierRow*> current;
  for (const std::uint32_t i : find(by_content_, &Stamp::content, stamp)) {
    const EarlierRow& row = rows_[i];
    if (row.stamp.settings == stamp.settings && (row.is_edited || !row.stamp.wants_retry)) {
      current.push_back(&row);
    }
  }
  return current;
}

}  // namespace ferrule::extract
