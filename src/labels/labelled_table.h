#pragma once

#include <filesystem>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "labels/labelled.h"

namespace ferrule::labels {

/// The cells of a labelled CSV or TSV file that may hold fields. Only a schema gives them types.
struct Table {
  struct Row {
    /// One for each column.
    std::vector<std::string> cells{};
    /// Its status says that `extract` gave no answer.
    bool has_failed = false;
    /// It is still `incomplete`, and the budget left a cell blank.
    bool has_gap = false;
  };

  std::string file{};
  std::vector<std::string> columns{};
  /// Those of them that also give the ids or the groups.
  std::set<std::string> used_columns{};
  std::vector<Row> rows{};
  /// It has the column `stamp`.
  bool is_from_extract = false;
};

/// Whether `extract` writes this column beside the fields.
bool is_bookkeeping(std::string_view column);

/// A record for each row, all with one `Table` and with no data yet. Throws InputError.
std::vector<Record> read_labelled_table(const std::filesystem::path& file,
                                        const LabelColumns& names, char usual_separator);

}  // namespace ferrule::labels
