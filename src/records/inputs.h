#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <vector>

#include "records/document.h"
#include "records/formats.h"

namespace ferrule::records {

struct InputOptions {
  /// In place of `format_of`, for every input.
  std::optional<Format> format{};
  ColumnNames columns{};
  /// The job's own output, which is no document even if it lies in an input folder.
  std::filesystem::path output{};
};

/// The documents of files, folders and standard input ("-"), in order. It holds one document, and
/// the names in the folders that are open. A row without an id takes its number in this stream.
class Inputs : public Reader {
 public:
  /// Throws InputError for a path that is missing, or that is a table with no usable header.
  Inputs(const std::vector<std::filesystem::path>& paths, InputOptions options);

  /// A file that fails from here on is a document with an error, and the stream goes on.
  std::optional<Document> next() override;

 private:
  struct Folder {
    std::filesystem::path path;
    /// In reverse order.
    std::vector<std::filesystem::path> entries;
  };

  [[nodiscard]] std::unique_ptr<Reader> open(const std::filesystem::path& file) const;
  void enter(const std::filesystem::path& folder);
  void visit_next_path();

  InputOptions options_;
  /// The first stands for the paths that were given.
  std::vector<Folder> folders_;
  std::filesystem::path current_;
  std::unique_ptr<Reader> reader_;
  std::size_t count_ = 0;
};

/// Reads through the inputs once. Empty if one of them, such as a pipe, can be read only once.
std::optional<std::size_t> count_documents(const std::vector<std::filesystem::path>& paths,
                                           const InputOptions& options);

}  // namespace ferrule::records
