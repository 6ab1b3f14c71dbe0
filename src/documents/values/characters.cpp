#include "documents/values/characters.h"

#include <utf8proc.h>

#include <algorithm>
#include <array>
#include <utility>

#include "support/utf8.h"

namespace ferrule::values {
namespace {

constexpr char32_t soft_hyphen = 0xAD;
constexpr char32_t dot_above = 0x307;

/// Sorting a cluster's marks takes quadratic time, and no language has more.
constexpr std::size_t max_marks = 7;
/// Of one character, in code points.
constexpr std::size_t longest_decomposition = 18;

constexpr auto unspaced_blocks = std::to_array<std::pair<char32_t, char32_t>>({
    {0x0E00, 0x109F},    // Thai, Lao, Tibetan, Myanmar
    {0x1100, 0x11FF},    // Hangul jamo
    {0x1780, 0x17FF},    // Khmer
    {0x2E80, 0xA4CF},    // Kana, Han, Yi
    {0xAC00, 0xD7FF},    // Hangul
    {0xF900, 0xFAFF},    // Han
    {0xFF66, 0xFFDC},    // Half-width kana and Hangul
    {0x20000, 0x3FFFF},  // Han
});

const utf8proc_property_t& properties_of(char32_t code) {
  return *utf8proc_get_property(static_cast<utf8proc_int32_t>(code));
}

bool is_ascii_digit(char32_t code) { return code >= '0' && code <= '9'; }

CharKind kind_of_ascii(char32_t code) {
  if ((code | 0x20) >= 'a' && (code | 0x20) <= 'z') return CharKind::letter;
  if (is_ascii_digit(code)) return CharKind::digit;
  if (code <= ' ') return CharKind::space;
  return code == '$' ? CharKind::currency : CharKind::symbol;
}

CharKind kind_of_letter(char32_t code) {
  // The vowel and the last consonant of a decomposed Hangul syllable.
  if (code >= 0x1160 && code <= 0x11FF) return CharKind::mark;
  const auto holds = [&](const auto& block) { return code >= block.first && code <= block.second; };
  return std::ranges::any_of(unspaced_blocks, holds) ? CharKind::unspaced : CharKind::letter;
}

/// The punctuation that UTF8PROC_LUMP leaves as it is.
utf8proc_int32_t plain_punctuation(utf8proc_int32_t code, void* /*data*/) {
  const auto is_in = [&](std::u32string_view set) {
    return set.find(static_cast<char32_t>(code)) != std::u32string_view::npos;
  };
  if (static_cast<char32_t>(code) > U'›') return code;
  if (is_in(U"“”„‟«»″")) return '"';
  if (is_in(U"‚‛‹›′´")) return '\'';
  if (code == 0x66B) return '.';  // Arabic decimal separator
  return code == 0x66C ? ',' : code;
}

void append_mapped(std::string& text, std::string_view cluster, int more_options) {
  if (cluster.size() == 1) {
    const char c = cluster[0];
    text += c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
    return;
  }
  std::array<utf8proc_int32_t, (1 + max_marks) * longest_decomposition> codes;
  const int options = UTF8PROC_DECOMPOSE | UTF8PROC_COMPAT | UTF8PROC_CASEFOLD | UTF8PROC_IGNORE |
                      UTF8PROC_LUMP | more_options;
  const utf8proc_ssize_t count = utf8proc_decompose_custom(
      reinterpret_cast<const utf8proc_uint8_t*>(cluster.data()), std::ssize(cluster), codes.data(),
      codes.size(), static_cast<utf8proc_option_t>(options), plain_punctuation, nullptr);
  for (utf8proc_ssize_t i = 0; i < count; ++i) {
    const auto code = static_cast<char32_t>(codes[i]);
    // Turkish İ folds to an i with a second dot.
    if (code != dot_above || !text.ends_with('i')) support::append_utf8(text, code);
  }
}

/// Takes the last character off `text`. An empty text gives a space.
char32_t pop_last(std::string_view& text) {
  if (text.empty()) return ' ';
  std::size_t start = text.size() - 1;
  while (start > 0 && support::is_continuation(text[start])) --start;
  std::string_view last = text.substr(start);
  text = text.substr(0, start);
  return support::pop_char(last);
}

char32_t pop_first(std::string_view& text) { return text.empty() ? ' ' : support::pop_char(text); }

bool is_in_spaced_word(char32_t code) {
  const CharKind kind = kind_of(code);
  if (kind == CharKind::mark) return kind_of_letter(code) == CharKind::letter;
  return kind == CharKind::letter || kind == CharKind::digit || code == soft_hyphen;
}

}  // namespace

CharKind kind_of(char32_t code) {
  if (code < 0x80) return kind_of_ascii(code);
  const utf8proc_property_t& properties = properties_of(code);
  if (properties.ignorable != 0) return CharKind::invisible;
  switch (properties.category) {
    case UTF8PROC_CATEGORY_LU:
    case UTF8PROC_CATEGORY_LL:
    case UTF8PROC_CATEGORY_LT:
    case UTF8PROC_CATEGORY_LM:
    case UTF8PROC_CATEGORY_LO:
      return code == U'ʼ' ? CharKind::symbol : kind_of_letter(code);
    case UTF8PROC_CATEGORY_MN:
    case UTF8PROC_CATEGORY_MC:
      return CharKind::mark;
    case UTF8PROC_CATEGORY_ND:
      return CharKind::digit;
    case UTF8PROC_CATEGORY_SC:
      return CharKind::currency;
    case UTF8PROC_CATEGORY_ZS:
    case UTF8PROC_CATEGORY_ZL:
    case UTF8PROC_CATEGORY_ZP:
    case UTF8PROC_CATEGORY_CC:
      return CharKind::space;
    default:
      return CharKind::symbol;
  }
}

char ascii_digit(char32_t digit) {
  // Unicode keeps each script's ten digits together and in order.
  char32_t first = digit;
  while (kind_of(first - 1) == CharKind::digit) --first;
  return static_cast<char>('0' + (digit - first) % 10);
}

std::string_view first_cluster(std::string_view text) {
  std::string_view rest = text;
  support::pop_char(rest);
  for (std::size_t marks = 0; marks < max_marks; ++marks) {
    std::string_view after = rest;
    if (kind_of(pop_first(after)) != CharKind::mark) break;
    rest = after;
  }
  return text.substr(0, text.size() - rest.size());
}

void append_folded(std::string& text, std::string_view cluster) { append_mapped(text, cluster, 0); }

void append_bare(std::string& text, std::string_view cluster) {
  append_mapped(text, cluster, UTF8PROC_STRIPMARK);
}

bool is_word_boundary(std::string_view text, std::size_t at) {
  if (at == 0) return true;
  std::string_view before = text.substr(0, at);
  std::string_view after = text.substr(at);
  const char32_t last = pop_last(before);
  const char32_t next = pop_first(after);
  if (kind_of(next) == CharKind::mark) return false;
  if (is_in_spaced_word(last) && is_in_spaced_word(next)) return false;
  const auto is_one_number = [](char32_t left, char32_t middle, char32_t right) {
    return (middle == '.' || middle == ',') && is_ascii_digit(left) && is_ascii_digit(right);
  };
  return !is_one_number(pop_last(before), last, next) &&
         !is_one_number(last, next, pop_first(after));
}

}  // namespace ferrule::values
