#pragma once

// Reads back what `ferrule extract` wrote.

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

struct Job {
  std::vector<Row> rows{};
  /// It is known to compile.
  std::optional<base::Schema> schema{};
  /// Labelled records of documents that are not among the rows.
  std::vector<base::JsonValue> other_labels{};
};

/// "-" is standard input. Without a `group_column`, groups come from the column "group" if there
/// is one. A row that is given again is kept once, and `notes` names each that is too long to read.
/// Throws base::InputError, with the file and line.
Job read_job(std::span<const std::string> files, const std::optional<std::string>& group_column,
             std::ostream& notes);

}  // namespace ferrule::review
