#pragma once

// The tracks of a string that is copied from the document.

#include <string>
#include <string_view>

#include "json/cursor.h"

namespace ferrule::json {

/// Moves a track past the byte that `decoder` has just taken with that result. Returns whether the
/// track lives on or, at the closing quote, accepts.
bool advance_span(SpanTrack& track, const StringDecoder& decoder, StringDecoder::Result result);

/// A short way to finish a track, up to its closing quote.
struct SpanEnding {
  /// The bytes that finish the pending character, if there is one.
  std::string pending{};
  /// A part of the document's spelling.
  std::string_view copied{};

  [[nodiscard]] std::size_t size() const { return pending.size() + copied.size(); }
  [[nodiscard]] std::string with_quote() const { return pending + std::string(copied) + '"'; }
};

SpanEnding span_ending(const SpanTrack& track, const StringDecoder& decoder);

/// The string's track, if it has just one, which is a span's, and if what best follows the string
/// does not depend on its text. Otherwise null.
const SpanTrack* lone_span(const Cursor& cursor);

}  // namespace ferrule::json
