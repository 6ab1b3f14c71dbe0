#pragma once

#include <cstddef>
#include <deque>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "base/file.h"

namespace ferrule::documents {

struct Line {
  /// Counts from 1.
  std::size_t number = 0;
  /// Without its line end.
  std::string text{};
  /// The line is over `max_document_bytes`, and `text` is only its start.
  bool too_long = false;
};

/// The lines of a file or a pipe, ended by LF, CRLF or CR, without a leading byte-order mark.
class LineReader {
 public:
  /// "-" is standard input. Throws InputError.
  explicit LineReader(const std::filesystem::path& path);

  /// Returns as soon as a line has ended, or is too long. Throws InputError.
  std::optional<Line> next();
  /// Has `next` return these lines again.
  void unread(std::span<const Line> lines);

  /// In place of lines, the whole input as it is. Empty if it has more than `limit` bytes.
  std::optional<std::string> read_bytes(std::size_t limit);

  /// What to call the input in messages.
  [[nodiscard]] const std::string& name() const { return name_; }
  /// "NAME, line N: ", to begin a message.
  [[nodiscard]] std::string place(std::size_t line_number) const;

 private:
  bool fill();
  std::optional<Line> read_line();

  std::string name_;
  base::File file_;
  std::vector<char> buffer_;
  std::size_t begin_ = 0;
  std::size_t end_ = 0;
  std::size_t lines_ = 0;
  bool ended_ = false;
  bool after_cr_ = false;
  bool inside_long_line_ = false;
  std::deque<Line> unread_;
};

}  // namespace ferrule::documents
