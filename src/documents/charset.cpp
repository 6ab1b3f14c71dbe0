#include "documents/charset.h"

#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdint>
#include <memory>
#include <utility>

#include "base/json_value.h"
#include "base/text.h"

namespace ferrule::documents {
namespace {

constexpr std::string_view utf8_mark = "\xEF\xBB\xBF";
constexpr const char* replacement = "\uFFFD";
constexpr const char* western = "windows-1252";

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
    if (base::same_name(label, name)) return meaning;
  }
  // After a slash iconv takes options, such as one to drop what it cannot read.
  return base::trim(name.substr(0, name.find('/')));
}

using Converter = std::unique_ptr<void, int (*)(iconv_t)>;

/// Null for an unknown charset.
Converter converter_from(const std::string& charset) {
  iconv_t converter = iconv_open("UTF-8", charset.c_str());
  return {reinterpret_cast<std::intptr_t>(converter) == -1 ? nullptr : converter, iconv_close};
}

/// `stand_in` takes the first byte of each `unit` that cannot be read, and gives its text.
std::string convert(const Converter& converter, std::string& bytes, std::size_t unit,
                    const auto& stand_in) {
  std::string text;
  std::array<char, 4096> buffer{};
  char* input = bytes.data();
  std::size_t left = bytes.size();
  for (bool flushed = false; !flushed;) {
    flushed = left == 0;
    char* output = buffer.data();
    std::size_t room = buffer.size();
    const std::size_t result =
        iconv(converter.get(), flushed ? nullptr : &input, &left, &output, &room);
    const bool is_stuck = result == static_cast<std::size_t>(-1) && errno != E2BIG;
    text.append(buffer.data(), output);
    if (!is_stuck || flushed) continue;
    text += stand_in(left > 0 ? *input : '\0');
    const std::size_t skipped = std::min(unit, left);
    input += skipped;
    left -= skipped;
  }
  return text;
}

/// Byte by byte, so that one stray byte does not garble the UTF-8 around it.
Decoded guess(std::string bytes) {
  if (base::is_utf8(bytes)) return {.text = std::move(bytes)};
  Decoded decoded{.doubt = "bytes of no declared charset were read as Windows-1252"};
  const Converter from_western = converter_from(western);
  std::array<std::string, 256> guesses;
  decoded.text = convert(converter_from("UTF-8"), bytes, 1, [&](char byte) {
    std::string& character = guesses[static_cast<unsigned char>(byte)];
    if (character.empty()) {
      std::string alone(1, byte);
      character = convert(from_western, alone, 1, [](char) { return replacement; });
      decoded.doubted.insert(character);
    }
    return character;
  });
  return decoded;
}

bool is_ascii(std::string_view bytes) {
  return std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; });
}

}  // namespace

std::string Decoded::warning_for(std::string_view shown) const {
  const auto is_shown = [&](const std::string& character) {
    return shown.find(character) != std::string_view::npos;
  };
  return doubted.empty() || std::ranges::any_of(doubted, is_shown) ? doubt : "";
}

Decoded to_utf8(std::string bytes, std::string_view declared) {
  if (const std::string_view marked = marked_charset(bytes); !marked.empty()) declared = marked;
  if (bytes.starts_with(utf8_mark)) bytes.erase(0, utf8_mark.size());
  const std::string charset = base::lower_case(meaning_of(declared));
  if (charset.empty()) return guess(std::move(bytes));

  const std::string name = base::json_string(declared.substr(0, 40));
  const Converter converter = converter_from(charset);
  if (!converter) {
    return {.text = guess(std::move(bytes)).text,
            .doubt = "text in the unknown charset " + name + " was read as UTF-8 or Windows-1252"};
  }
  // Many programs call everything Latin-1, and real Latin-1 is hardly ever valid UTF-8.
  if (charset == western && !is_ascii(bytes) && base::is_utf8(bytes)) {
    Decoded decoded{.text = std::move(bytes),
                    .doubt = "text declared as " + name + " was read as UTF-8"};
    for (const unsigned char byte :
         std::set<unsigned char>(decoded.text.begin(), decoded.text.end())) {
      if (byte >= 0xC0) decoded.doubted.emplace(1, static_cast<char>(byte));
    }
    return decoded;
  }
  bool has_replaced = false;
  Decoded decoded{.text =
                      convert(converter, bytes, charset.starts_with("utf-16") ? 2 : 1, [&](char) {
                        has_replaced = true;
                        return replacement;
                      })};
  if (has_replaced) {
    decoded.doubt = "bytes that are not " + name + " were replaced";
    decoded.doubted = {replacement};
  }
  return decoded;
}

}  // namespace ferrule::documents
