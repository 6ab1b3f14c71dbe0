#pragma once

#include <cstdint>

#include "json/cursor.h"
#include "support/work.h"

namespace ferrule::mask {

/// Hashes the bytes of a token so far, leaving out what no completion can see: white space, the
/// digits of a finished number, and the letters of a string. Tokens with one signature, from one
/// cursor, then have one reserve.
class PrefixHash {
 public:
  PrefixHash(const json::Cursor& start, support::Arena& arena) { summarize(start, arena); }

  /// The hash after `byte` has moved a cursor on.
  [[nodiscard]] PrefixHash after(const json::Cursor& from, std::uint8_t byte,
                                 const json::Cursor& to, support::Arena& arena) const;

  [[nodiscard]] std::uint64_t signature() const { return signature_; }
  /// The same for all of the current string.
  [[nodiscard]] std::uint64_t closing_signature(const json::StringLexeme& string) const;
  /// Whether the cursor is in a string whose letters are left out.
  [[nodiscard]] bool is_anonymous() const { return is_anonymous_; }

  /// Whether a completion that made up strings of this length holds for every token with the
  /// signature. It does not if it could have had to avoid the letters that were left out.
  [[nodiscard]] bool is_shareable(std::optional<std::uint64_t> longest_invention) const {
    return is_faithful_ && (hidden_length_ == support::unbounded || !longest_invention ||
                            hidden_length_ > *longest_invention);
  }

 private:
  void summarize(const json::Cursor& cursor, support::Arena& arena);

  std::uint64_t signature_ = 0;
  /// The signature before the current lexeme, and the same with every byte of the lexeme.
  std::uint64_t before_ = 0;
  std::uint64_t spelled_ = 0;
  /// The length of a remembered string that the signature leaves out.
  std::uint64_t hidden_length_ = support::unbounded;
  bool is_anonymous_ = false;
  /// False once a second remembered string follows that one, and may have to differ from it.
  bool is_faithful_ = true;
};

/// Whether a later string may have to differ from the one being written.
inline bool is_remembered(const json::Cursor& cursor) {
  return cursor.string->is_key || cursor.frame->records;
}

/// Whether more characters could change how the string is best finished, in any state.
inline bool length_matters(const json::PatternTrack& track, const json::StringLexeme& string) {
  const regex::Bounds& length = track.rule->language().length();
  return track.at.written < length.min ||
         (length.max != support::unbounded && string.patterns.size() > 1);
}

}  // namespace ferrule::mask
