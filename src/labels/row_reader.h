#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/schema.h"
#include "labels/cell_type.h"
#include "labels/column_reader.h"
#include "labels/labelled_table.h"

namespace ferrule::labels {

/// A value in a schema, and where a table has it: in one column, or in those of its members.
struct TableField {
  std::string key{};
  /// Dotted. The root's is `data`.
  std::string name{};
  CellType type{};
  bool is_required = true;
  std::optional<ColumnReader> column{};
  std::vector<TableField> members{};
};

/// Turns a table's rows into the values that a schema describes.
class RowReader {
 public:
  /// The table outlives it, and the schema compiles. Throws base::InputError if the columns do
  /// not fit the fields.
  RowReader(const Table& table, const base::Schema& schema);

  /// It may yet break the schema. Throws InvalidValue.
  [[nodiscard]] base::JsonValue read(const Record& record) const;

 private:
  TableField root_;
};

}  // namespace ferrule::labels
