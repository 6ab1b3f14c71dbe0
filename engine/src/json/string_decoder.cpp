#include "json/string_decoder.h"

#include <algorithm>
#include <bit>
#include <string_view>

#include "schema/spelling.h"
#include "support/utf8.h"

namespace ferrule::json {
namespace {

using regex::CharRange;

constexpr CharRange nothing = {1, 0};
constexpr CharRange high_surrogates = {0xD800, 0xDBFF};
constexpr CharRange low_surrogates = {0xDC00, 0xDFFF};
constexpr int escape_length = 6;

CharRange clipped(CharRange a, CharRange b) {
  return {std::max(a.first, b.first), std::min(a.last, b.last)};
}

CharRange with_any_low_bits(std::uint32_t value, int bits) {
  return {value << bits, ((value + 1) << bits) - 1};
}

CharRange unless_surrogates(CharRange range) {
  return range.first >= regex::first_surrogate && range.last <= regex::last_surrogate ? nothing
                                                                                      : range;
}

char32_t paired(char32_t high, char32_t low) {
  return 0x10000 + ((high & 0x3FF) << 10 | (low & 0x3FF));
}

CharRange paired(CharRange high, CharRange low) {
  high = clipped(high, high_surrogates);
  low = clipped(low, low_surrogates);
  if (high.first > high.last || low.first > low.last) return nothing;
  return {paired(high.first, low.first), paired(high.last, low.last)};
}

void append_escape(std::string& text, char32_t unit) {
  text += "\\u";
  for (int shift = 12; shift >= 0; shift -= 4) text += "0123456789abcdef"[unit >> shift & 15];
}

}  // namespace

StringDecoder::Result StringDecoder::finish(char32_t code) {
  value_ = code;
  consumed_ = 0;
  return Result::character;
}

StringDecoder::Result StringDecoder::feed_longer(std::uint8_t byte) {
  if (consumed_ == 0) {
    const int ones = std::countl_one(byte);
    if (byte != '\\' && (ones < 2 || ones > 4)) return Result::invalid;
    utf8_length_ = static_cast<std::uint8_t>(ones);
    value_ = byte == '\\' ? 0 : byte & (0x7FU >> ones);
  } else if (utf8_length_ == 0) {
    if (const Result result = feed_escape(byte); result != Result::pending) return result;
  } else {
    if (!support::is_continuation(static_cast<char>(byte))) return Result::invalid;
    value_ = value_ << 6 | (byte & 0x3F);
  }
  ++consumed_;

  const auto [near, far] = candidates();
  if (near.first > near.last && far.first > far.last) return Result::invalid;
  if (consumed_ == 2 * escape_length) return finish(far.first);
  const bool is_whole = utf8_length_ == 0 ? consumed_ == escape_length && near.first == near.last
                                          : consumed_ == utf8_length_;
  return is_whole ? finish(near.first) : Result::pending;
}

StringDecoder::Result StringDecoder::feed_escape(std::uint8_t byte) {
  if (consumed_ == escape_length) return byte == '\\' ? Result::pending : Result::invalid;
  if (consumed_ % escape_length == 1) {
    if (byte == 'u') return Result::pending;
    const std::size_t index = std::string_view("\"\\/bfnrt").find(static_cast<char>(byte));
    if (consumed_ != 1 || index == std::string_view::npos) return Result::invalid;
    return finish(U"\"\\/\b\f\n\r\t"[index]);
  }
  const int letter = byte | 0x20;
  const bool is_digit = byte >= '0' && byte <= '9';
  if (!is_digit && (letter < 'a' || letter > 'f')) return Result::invalid;
  value_ = value_ << 4 | static_cast<std::uint32_t>(is_digit ? byte - '0' : letter - 'a' + 10);
  return Result::pending;
}

std::array<CharRange, 2> StringDecoder::candidates() const {
  if (utf8_length_ != 0) {
    const char32_t least = utf8_length_ == 2 ? 0x80 : utf8_length_ == 3 ? 0x800 : 0x10000;
    const CharRange range = with_any_low_bits(value_, 6 * (utf8_length_ - consumed_));
    return {unless_surrogates(clipped(range, {least, regex::last_char})), nothing};
  }
  if (consumed_ <= escape_length) {
    const CharRange unit = with_any_low_bits(value_, 4 * std::min(4, escape_length - consumed_));
    return {unless_surrogates(unit), paired(unit, low_surrogates)};
  }
  const int low_bits = 4 * std::max(0, consumed_ - escape_length - 2);
  const char32_t high = value_ >> low_bits;
  return {nothing,
          paired({high, high}, with_any_low_bits(value_ & ((1U << low_bits) - 1), 16 - low_bits))};
}

std::string StringDecoder::rest_of(char32_t code) const {
  std::string whole;
  if (utf8_length_ != 0) {
    support::append_utf8(whole, code);
  } else if (is_after_backslash() && schema::short_escape(code) != 0) {
    whole = {'\\', schema::short_escape(code)};
  } else if (code < 0x10000) {
    append_escape(whole, code);
  } else {
    append_escape(whole, high_surrogates.first + ((code - 0x10000) >> 10));
    append_escape(whole, low_surrogates.first + (code & 0x3FF));
  }
  return whole.substr(consumed_);
}

}  // namespace ferrule::json
