#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

#include "regex/char_set.h"

namespace ferrule::json {

/// Turns the bytes inside a JSON string into characters. It takes a byte only if a valid character
/// can follow from it: no overlong UTF-8, and no half of a surrogate pair.
class StringDecoder {
 public:
  enum class Result : std::uint8_t { invalid, pending, character, closing_quote };

  Result feed(std::uint8_t byte) {
    if (consumed_ == 0 && byte >= ' ' && byte < 0x80 && byte != '\\') {
      value_ = byte;
      return byte == '"' ? Result::closing_quote : Result::character;
    }
    return feed_longer(byte);
  }

  /// After `Result::character`.
  [[nodiscard]] char32_t character() const { return value_; }
  [[nodiscard]] bool is_pending() const { return consumed_ != 0; }
  [[nodiscard]] bool is_after_backslash() const { return consumed_ == 1 && utf8_length_ == 0; }

  /// What the pending character may become. Either range may be empty, with `first > last`.
  [[nodiscard]] std::array<regex::CharRange, 2> candidates() const;
  /// Calls `visit` with the candidates, after any characters that have a shorter way to finish.
  template <class Visit>
  void for_each_choice(const Visit& visit) const {
    if (is_after_backslash()) {
      for (const char32_t code : std::u32string_view(U"\n/\\\"\t")) visit({code, code});
    }
    for (const regex::CharRange range : candidates()) visit(range);
  }
  /// The bytes that make the pending character `code`, which is one of the candidates.
  [[nodiscard]] std::string rest_of(char32_t code) const;

  /// Equal for decoders that behave alike.
  [[nodiscard]] std::uint64_t key() const {
    return consumed_ == 0 ? 0 : std::uint64_t{value_} << 16 | consumed_ << 8 | utf8_length_;
  }

 private:
  Result feed_longer(std::uint8_t byte);
  Result feed_escape(std::uint8_t byte);
  Result finish(char32_t code);

  std::uint32_t value_ = 0;
  std::uint8_t consumed_ = 0;
  /// Zero in an escape.
  std::uint8_t utf8_length_ = 0;
};

/// A quick filter between characters. If it is false, `byte` begins neither a character in `range`
/// nor an escape, and is not the closing quote.
constexpr bool may_begin(regex::CharRange range, std::uint8_t byte) {
  return (byte < 0x80 ? range.first <= byte && byte <= range.last : range.last >= 0x80) ||
         byte == '"' || byte == '\\';
}

}  // namespace ferrule::json
