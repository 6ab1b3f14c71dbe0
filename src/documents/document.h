#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "base/errors.h"
#include "base/json_value.h"

namespace ferrule::documents {

/// The most bytes in a text file or a row. No model's context holds as much.
inline constexpr std::size_t max_document_bytes = std::size_t{16} << 20;
inline constexpr const char* over_size_limit = "larger than the limit of 16 MiB";

struct Document {
  /// A reader leaves it null for a row that has no id.
  base::JsonValue id{};
  /// UTF-8, and not blank, unless there is an error.
  std::string text{};
  /// The row's other columns.
  std::vector<base::Member> input{};
  /// Why this document cannot be used. Empty if it can.
  std::string error{};
  /// For a row, "FILE, line N: ", to begin a message.
  std::string place{};
  /// Why the text may lack a part of the file. Empty if there is no reason to think so.
  std::string warning{};
  /// The canonical path of its file. Empty for a stream.
  std::string origin{};
};

/// A stream of documents.
class Reader {
 public:
  Reader() = default;
  Reader(const Reader&) = delete;
  Reader& operator=(const Reader&) = delete;
  virtual ~Reader() = default;

  /// Waits for no more input than this one document takes. Empty at the end.
  virtual std::optional<Document> next() = 0;
};

}  // namespace ferrule::documents
