#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "documents/document.h"
#include "documents/formats.h"

namespace ferrule::documents {

/// Every `count`th document, from the one at `index`.
struct Shard {
  std::size_t index = 0;
  std::size_t count = 1;
};

struct InputOptions {
  /// In place of `format_of`, for every input.
  std::optional<Format> format{};
  ColumnNames columns{};
  /// The job's own output, which is no document even if it lies in an input folder.
  std::filesystem::path output{};
  /// Applies before the shard, so that shards share out the same documents.
  std::size_t limit = SIZE_MAX;
  Shard shard{};
  /// A file that is one document is not read, and gives only its id and origin.
  bool skims = false;
  /// Of the first document, if it has no id.
  std::size_t first_number = 1;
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
    /// In reverse order. A path takes several times the memory of its string.
    std::vector<std::string> entries;
  };

  [[nodiscard]] std::unique_ptr<Reader> open(const std::filesystem::path& file) const;
  std::optional<Document> next_of_any_shard();
  [[nodiscard]] bool is_wanted(std::size_t index) const;
  void enter(const std::filesystem::path& folder);
  void visit_next_path();

  InputOptions options_;
  /// The first stands for the paths that were given.
  std::vector<Folder> folders_;
  std::filesystem::path current_;
  std::string origin_;
  std::unique_ptr<Reader> reader_;
  std::size_t count_ = 0;
};

/// Whether it can be read only once, as standard input or a pipe.
bool is_stream(const std::filesystem::path& path);

}  // namespace ferrule::documents
