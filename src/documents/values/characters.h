#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace ferrule::values {

enum class CharKind : std::uint8_t {
  space,
  digit,
  letter,
  /// A letter of a script in which a word may end anywhere, such as Chinese, Korean or Thai.
  unspaced,
  /// It belongs to the character before it, as an accent does.
  mark,
  /// Such as a soft hyphen or a variation selector.
  invisible,
  currency,
  symbol,
};

CharKind kind_of(char32_t code);

/// From '0' to '9', for a digit of any script.
char ascii_digit(char32_t digit);

/// The first character of `text`, which is not empty, with its marks.
std::string_view first_cluster(std::string_view text);

/// Appends a cluster in one letter case and width, decomposed, with plain quotes and dashes.
void append_folded(std::string& text, std::string_view cluster);

/// As `append_folded`, and without accents.
void append_bare(std::string& text, std::string_view cluster);

/// Whether a word or a number may start or end at this byte.
bool is_word_boundary(std::string_view text, std::size_t at);

}  // namespace ferrule::values
