#pragma once

#include <memory>
#include <string>
#include <vector>

#include "base/schema.h"
#include "extract/result_row.h"
#include "extract/stamp.h"

namespace ferrule::extract {

struct FormatOptions {
  base::Schema schema;
  bool with_text = true;
  /// The documents' other columns, as far as they are known.
  std::vector<std::string> input_names{};
};

/// How rows are laid out in a file.
class RowFormat {
 public:
  virtual ~RowFormat() = default;

  /// Without a line end. Empty for none.
  [[nodiscard]] virtual std::string header() const { return ""; }
  [[nodiscard]] virtual Unstamped lay_out(const ResultRow& row, bool is_first) const = 0;
};

/// The first row carries the schema.
std::unique_ptr<RowFormat> jsonl_format(const FormatOptions& options);

/// A column for each field. Its header starts with `id` and `status`, and ends with `stamp`.
std::unique_ptr<RowFormat> table_format(const FormatOptions& options, char separator);

}  // namespace ferrule::extract
