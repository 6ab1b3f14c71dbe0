#pragma once

// Reads back what `ferrule extract` wrote.

#include <filesystem>
#include <optional>
#include <ostream>
#include <span>
#include <string>
#include <vector>

#include "base/schema.h"

namespace ferrule::review {

struct Row {
  base::JsonValue id{};
  base::JsonValue data{};
  /// These are null where the row has none.
  base::JsonValue error{};
  base::JsonValue cut{};
  base::JsonValue fields{};
  base::JsonValue group{};
  base::JsonValue stamp{};
  base::JsonValue warning{};
  /// The labelled record that an earlier review made of this document.
  base::JsonValue label{};

  /// Only a row with an error may have none.
  std::string text{};
};

/// All that one page reviews.
struct RowSet {
  std::vector<Row> rows{};
  /// It is known to compile.
  std::optional<base::Schema> schema{};
  /// Labelled records of documents that are not among the rows.
  std::vector<base::JsonValue> other_labels{};
};

/// "-" is standard input. Without a `group_column`, groups come from the column "group" if there
/// is one. A row that is given again is kept once, and `notes` names each that is too long to read.
/// Throws base::InputError, with the file and line.
RowSet read_row_set(std::span<const std::string> files,
                    const std::optional<std::string>& group_column, std::ostream& notes);

/// Gives each record of a JSONL file to the row with its id and text, or else to `other_labels`.
/// Of two answers for one document the later stands, and `notes` says so. Throws
/// base::InputError.
void add_labels(RowSet& set, const std::filesystem::path& file, std::ostream& notes);

}  // namespace ferrule::review
