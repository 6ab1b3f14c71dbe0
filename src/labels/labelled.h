#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "documents/document.h"

namespace ferrule::labels {

struct Table;

/// A text with its right answer.
struct Record {
  base::JsonValue id{};
  base::JsonValue data{};
  /// JSON text on one line. Empty if the record has none of its own.
  std::string schema{};

  std::string text{};
  /// Records of one group stay in one split. Empty for none.
  std::string group{};
  /// The answer as a sentence. Empty for none.
  std::string plaintext{};
  /// Other right spellings, by path; see `match_values`. Null for none.
  base::JsonValue accept{};
  /// Such as "FILE, line N: ", to begin a message.
  std::string place{};
  /// It is a row of `extract`, or one that `review` saved unconfirmed.
  bool is_a_guess = false;

  /// Set for a row of a table, whose `data` is null until a schema gives its cells their types.
  std::shared_ptr<const Table> table{};
  std::size_t row = 0;
};

/// A table's columns, or JSONL's keys. They match in any letter case.
struct LabelColumns {
  std::string text = "text";
  /// By default "id" and "group", which a file need not have.
  std::optional<std::string> id{};
  std::optional<std::string> group{};
};

/// Reads CSV or TSV by the extension, or else JSONL. Throws InputError, with the file and line, at
/// the first bad record.
std::vector<Record> read_records(const std::filesystem::path& file, const LabelColumns& names = {});

/// One of the columns that a row of `extract` keeps under `input`. Null if it has none. Throws
/// InputError if several could be meant.
base::JsonValue input_column(const documents::Document& row, std::string_view name);

base::JsonValue to_json(const Record& record);
std::string to_jsonl(std::span<const Record> records);

}  // namespace ferrule::labels
