#include "records/charset.h"

#include <iconv.h>

#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <utility>

#include "records/conversion.h"
#include "records/json_text.h"
#include "records/text.h"

namespace ferrule::records {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";

/// Windows programs write a wider encoding than they name, and browsers read it so. What claims
/// to be ASCII and is not has declared nothing.
constexpr auto meanings =
    std::to_array<std::pair<std::string_view, std::string_view>>({{"us-ascii", ""},
                                                                  {"ascii", ""},
                                                                  {"unknown-8bit", ""},
                                                                  {"unicode-1-1-utf-7", "utf-7"},
                                                                  {"iso-8859-1", "windows-1252"},
                                                                  {"latin1", "windows-1252"},
                                                                  {"iso-8859-8-i", "iso-8859-8"},
                                                                  {"iso-8859-9", "windows-1254"},
                                                                  {"gb2312", "gb18030"},
                                                                  {"gbk", "gb18030"},
                                                                  {"big5", "cp950"},
                                                                  {"shift_jis", "cp932"},
                                                                  {"shift-jis", "cp932"},
                                                                  {"x-sjis", "cp932"},
                                                                  {"euc-kr", "cp949"},
                                                                  {"ks_c_5601-1987", "cp949"}});

std::string_view marked_charset(std::string_view bytes) {
  if (bytes.starts_with(utf8_mark)) return "UTF-8";
  return bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF") ? "UTF-16" : "";
}

std::string_view meaning_of(std::string_view name) {
  for (const auto& [label, meaning] : meanings) {
    if (same_name(label, name)) return meaning;
  }
  // After a slash iconv takes options, such as one to drop what it cannot read.
  return trim(name.substr(0, name.find('/')));
}

std::string convert(iconv_t converter, std::string& bytes, std::string_view charset) {
  std::string text;
  std::array<char, 4096> buffer{};
  char* input = bytes.data();
  std::size_t left = bytes.size();
  for (bool flushed = false; !flushed;) {
    flushed = left == 0;
    char* output = buffer.data();
    std::size_t room = buffer.size();
    const std::size_t result = iconv(converter, flushed ? nullptr : &input, &left, &output, &room);
    if (result == static_cast<std::size_t>(-1) && errno != E2BIG) {
      throw ConversionError("has text that is not in its declared charset " + json_string(charset));
    }
    text.append(buffer.data(), output);
  }
  return text;
}

}  // namespace

std::string to_utf8(std::string bytes, std::string_view declared) {
  if (const std::string_view marked = marked_charset(bytes); !marked.empty()) declared = marked;
  if (bytes.starts_with(utf8_mark)) bytes.erase(0, utf8_mark.size());
  const std::string charset(meaning_of(declared));
  if (charset.empty()) {
    if (is_utf8(bytes)) return bytes;
    throw ConversionError("has text that is not UTF-8, and declares no other charset");
  }
  iconv_t converter = iconv_open("UTF-8", charset.c_str());
  if (reinterpret_cast<std::intptr_t>(converter) == -1) {
    throw ConversionError("declares the unknown charset " + json_string(charset.substr(0, 40)));
  }
  const std::unique_ptr<void, int (*)(iconv_t)> owner(converter, iconv_close);
  return convert(converter, bytes, declared);
}

}  // namespace ferrule::records
