#pragma once

#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/chat/marker_scanner.h"
#include "model/chat/token_note.h"

namespace ferrule::chat {

/// The next part of a reply.
struct Piece {
  enum class Kind : std::uint8_t {
    reasoning,
    content,
    call,  ///< A tool's whole name. Its arguments follow.
    arguments,
  };

  Kind kind = Kind::content;
  /// Whole characters of UTF-8.
  std::string text{};
  /// For content, if they were asked for.
  std::vector<TokenNote> notes{};
};

using Sink = std::function<void(Piece)>;

struct PassageOptions {
  Piece::Kind kind = Piece::Kind::content;
  /// The texts that end it.
  std::vector<std::string> markers{};
  bool trims_start = false;
};

/// Sends one stretch of a reply to a sink, as soon as each part of it is certain.
class Passage {
 public:
  Passage(Sink sink, PassageOptions options);

  /// Adds a token's bytes. The scan tells of a marker, after which the passage takes no more.
  MarkerScanner::Scan add(std::string_view bytes, std::optional<TokenNote> note = {});
  /// Sends what was held back.
  void close();
  /// The same, but a passage of white space alone comes to nothing.
  void close_unless_blank();

 private:
  void release(std::string_view bytes);
  void send();

  Sink sink_;
  bool trims_start_;
  bool is_blank_ = true;
  MarkerScanner scanner_;
  MarkerScanner characters_;
  /// The notes whose tokens have not left the scanner, and how many of their bytes have.
  std::deque<TokenNote> held_notes_;
  std::size_t released_bytes_ = 0;
  Piece next_;
};

}  // namespace ferrule::chat
