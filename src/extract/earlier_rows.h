#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "extract/row_file.h"

namespace ferrule::extract {

struct EarlierRow : StoredRow {
  const RowFile* file = nullptr;
  /// Some document of this run is the one that it stands for.
  bool is_claimed = false;
};

/// An index of the rows that earlier runs left.
class EarlierRows {
 public:
  void add(const RowFile& file, std::span<const StoredRow> rows);

  /// Claims the rows of this document as it is, and the unedited ones of an earlier state of it.
  /// Returns whether there are any.
  bool claim(const records::Document& document);
  [[nodiscard]] std::size_t unclaimed() const { return unclaimed_; }

  /// The rows that need not be made again for a document with this stamp.
  [[nodiscard]] std::vector<const EarlierRow*> current_for(const Stamp& stamp) const;

  /// In the order in which they were added. Their stamps must not change.
  [[nodiscard]] std::span<EarlierRow> all() { return rows_; }

 private:
  using Index = std::vector<std::uint32_t>;

  [[nodiscard]] std::span<const std::uint32_t> find(const Index& index, Key Stamp::* key,
                                                    const Stamp& stamp) const;

  std::vector<EarlierRow> rows_;
  Index by_source_;
  Index by_content_;
  std::size_t unclaimed_ = 0;
};

}  // namespace ferrule::extract
