#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "extract/row_file.h"

namespace ferrule::extract {

struct EarlierRow : StoredRow {
  const RowFile* file = nullptr;
  /// This run has its document as it was; has its file and id.
  bool has_content = false;
  bool has_source = false;

  /// An edit holds only for the document as it was.
  [[nodiscard]] bool is_claimed() const { return has_content || (has_source && !is_edited); }
};

/// An index of the rows that earlier runs left.
class EarlierRows {
 public:
  void add(const RowFile& file, std::span<const StoredRow> rows);

  /// Notes the rows of this document, and returns whether it claims any.
  bool claim(const documents::Document& document);
  [[nodiscard]] std::size_t unclaimed() const { return unclaimed_; }

  /// The rows that need not be made again for a document with this stamp.
  [[nodiscard]] std::vector<const EarlierRow*> current_for(const Stamp& stamp) const;

  /// In the order in which they were added. Their stamps must not change.
  [[nodiscard]] std::span<EarlierRow> all() { return rows_; }
  [[nodiscard]] std::span<const EarlierRow> all() const { return rows_; }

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
