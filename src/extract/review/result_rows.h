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
  /// JSON texts on one line. All but `id` and `data` are empty where the row has none.
  std::string id{};
  std::string data{};
  std::string error{};
  std::string cut{};
  std::string fields{};
  std::string group{};
  std::string stamp{};
  std::string warning{};
  /// The labelled record that an earlier review made of this document.
  std::string label{};

  /// Only a row with an error may have none.
  std::string text{};
};

struct Job {
  std::vector<Row> rows{};
  /// It is known to compile.
  std::optional<base::Schema> schema{};
  /// Labelled records, as JSON texts, of documents that are not among the rows.
  std::vector<std::string> other_labels{};
};

/// "-" is standard input. Without a `group_column`, groups come from the column "group" if there
/// is one. A row that is given again is kept once, and `notes` names each that is too long to read.
/// Throws base::InputError, with the file and line.
Job read_job(std::span<const std::string> files, const std::optional<std::string>& group_column,
             std::ostream& notes);

}  // namespace ferrule::review
