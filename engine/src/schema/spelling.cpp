#include "schema/spelling.h"

#include "support/utf8.h"

namespace ferrule::schema {

char short_escape(char32_t code) {
  const std::size_t index = std::u32string_view(U"\"\\/\b\f\n\r\t").find(code);
  return index == std::u32string_view::npos ? '\0' : "\"\\/bfnrt"[index];
}

void append_spelled(std::string& out, char32_t code) {
  if (code >= ' ' && code != '"' && code != '\\') return support::append_utf8(out, code);
  out += '\\';
  if (const char letter = short_escape(code)) {
    out += letter;
  } else {
    out += code < 0x10 ? "u000" : "u001";
    out += "0123456789abcdef"[code % 16];
  }
}

std::string quoted(std::string_view text) {
  std::string out = "\"";
  while (!text.empty()) append_spelled(out, support::pop_char(text));
  return out += '"';
}

}  // namespace ferrule::schema
