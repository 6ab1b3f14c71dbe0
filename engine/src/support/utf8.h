#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace ferrule::support {

inline bool is_continuation(char byte) { return (byte & 0xC0) == 0x80; }

/// The length of the character at the start of `text`, which is not empty.
inline std::size_t first_character_size(std::string_view text) {
  std::size_t size = 1;
  while (size < text.size() && is_continuation(text[size])) ++size;
  return size;
}

inline void append_utf8(std::string& text, char32_t code) {
  if (code < 0x80) {
    text += static_cast<char>(code);
    return;
  }
  const int tail = code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
  text += static_cast<char>((0xFF80 >> tail) | (code >> (6 * tail)));
  for (int i = tail - 1; i >= 0; --i) text += static_cast<char>(0x80 | ((code >> (6 * i)) & 0x3F));
}

/// Takes the first character off `text`, which must be valid UTF-8 and not empty.
inline char32_t pop_char(std::string_view& text) {
  const auto lead = static_cast<unsigned char>(text[0]);
  const std::size_t tail = lead < 0x80 ? 0 : lead < 0xE0 ? 1 : lead < 0xF0 ? 2 : 3;
  char32_t code = tail == 0 ? lead : lead & (0x3FU >> tail);
  for (std::size_t i = 1; i <= tail; ++i) code = code << 6 | (text[i] & 0x3F);
  text.remove_prefix(tail + 1);
  return code;
}

inline std::u32string decode_utf8(std::string_view text) {
  std::u32string codes;
  while (!text.empty()) codes += pop_char(text);
  return codes;
}

inline std::string encode_utf8(std::u32string_view codes) {
  std::string text;
  for (const char32_t code : codes) append_utf8(text, code);
  return text;
}

}  // namespace ferrule::support
