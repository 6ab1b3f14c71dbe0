#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ferrule::chat {

/// Passes on a stream of bytes up to the first marker in it. It holds back whatever may turn out
/// to begin a marker, and any unfinished character.
class MarkerScanner {
 public:
  /// No marker is empty.
  explicit MarkerScanner(std::vector<std::string> markers = {});

  struct Scan {
    std::string text{};
    /// The index of the marker that ended the stream.
    std::optional<std::size_t> marker{};
    /// How many of the new bytes lie after it.
    std::size_t unread = 0;
  };

  Scan add(std::string_view bytes);
  /// What is held back, at the end of the stream.
  std::string flush();

 private:
  [[nodiscard]] std::size_t bytes_to_hold() const;

  std::vector<std::string> markers_;
  std::string held_;
};

}  // namespace ferrule::chat
