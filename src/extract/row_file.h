#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "extract/stamp.h"

namespace ferrule::extract {

/// A run of a file's bytes.
struct Extent {
  std::uint64_t offset = 0;
  std::uint64_t size = 0;

  [[nodiscard]] std::uint64_t end() const { return offset + size; }
};

struct StoredRow {
  Stamp stamp{};
  /// With its line end, if it has one.
  Extent extent{};
  std::uint32_t line = 0;
  bool is_edited = false;
};

struct StoredRows {
  /// A table's, without a byte-order mark or its line end.
  std::string header{};
  /// Zero unless the header has its line end.
  std::uint64_t header_end = 0;
  std::vector<StoredRow> rows{};
  /// Where the whole lines end. What follows is a row that a crash cut short.
  std::uint64_t end = 0;
};

/// A regular file of rows, which it keeps other Ferrule processes from. All calls throw
/// base::OutputError.
class RowFile {
 public:
  /// Creates the file if it is missing.
  explicit RowFile(std::filesystem::path path);
  RowFile(const RowFile&) = delete;
  RowFile& operator=(const RowFile&) = delete;
  ~RowFile();

  /// Throws if it holds anything but rows and headers. `separator` is a table's.
  [[nodiscard]] StoredRows scan(std::optional<char> separator) const;
  /// It ends in a line end, even if the file lacks one.
  [[nodiscard]] std::string read(Extent row) const;
  [[nodiscard]] std::uint64_t size() const;

  /// A failure leaves the file as it was.
  void append(std::string_view bytes);
  void truncate(std::uint64_t new_size);
  /// Waits for the disk.
  void sync();

 private:
  std::filesystem::path path_;
  int descriptor_;
};

}  // namespace ferrule::extract
