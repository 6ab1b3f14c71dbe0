#pragma once

#include <cstdint>
#include <deque>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "base/line_writer.h"
#include "extract/earlier_rows.h"
#include "extract/row_file.h"
#include "extract/row_format.h"

namespace ferrule::extract {

/// What becomes of the rows that the output already holds.
enum class Earlier : std::uint8_t {
  /// Those that are up to date stay. One of a document that is not in this run stops it.
  resume,
  /// The same, but such a row is dropped.
  prune,
  overwrite,
};

/// Writes a job's rows, and resumes from those of an earlier run. Call its members in the order in
/// which they stand here. They throw base::OutputError.
class RowOutput {
 public:
  /// "-" is standard output. It creates and changes nothing yet.
  RowOutput(std::filesystem::path path, Earlier policy);

  [[nodiscard]] bool has_earlier_rows() const { return !earlier_.all().empty(); }

  /// Optional, for inputs that can be read twice: a wrong file is then refused before any work.
  void claim(const documents::Document& document) { earlier_.claim(document); }
  /// Call it once all are claimed.
  void require_claimed();

  /// `settings` is a digest of the model and of all that is asked of it. Returns how many earlier
  /// rows are known to be out of date.
  std::size_t begin(const FormatOptions& options, const std::string& settings);
  /// For each document in order. Returns the status of its row if it has one; otherwise `write`
  /// must follow, at any later time but in the same order.
  std::optional<Status> reuse(const documents::Document& document);
  void write(const ResultRow& row);
  void finish();

 private:
  /// A row to copy, or else the stamp of one to come.
  struct Due {
    const EarlierRow* copy;
    Stamp stamp;
  };

  [[nodiscard]] std::filesystem::path aside_path() const;
  [[nodiscard]] bool is_next_in_file(const EarlierRow& row) const;
  void check_edits(const std::string& header) const;
  void set_rest_aside();
  void put_rest_back();
  void write_copies();
  void put(const std::string& line);

  std::filesystem::path path_;
  Earlier policy_;
  std::optional<char> separator_;
  /// One of the two, once begun.
  std::optional<base::LineWriter> stream_;
  std::optional<RowFile> file_;
  /// Holds rows that are out of place until the run ends.
  std::optional<RowFile> aside_;
  EarlierRows earlier_;
  std::string earlier_header_;
  std::uint64_t earlier_header_end_ = 0;
  std::unique_ptr<RowFormat> format_;
  Key settings_{};
  /// The file is right up to here. Once the rest is set aside, rows are appended.
  std::uint64_t kept_bytes_ = 0;
  bool is_appending_ = false;
  /// The rows that this run has set aside.
  std::vector<const EarlierRow*> moved_;
  std::size_t documents_ = 0;
  std::deque<Due> due_;
};

}  // namespace ferrule::extract
