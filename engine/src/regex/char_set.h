#pragma once

#include <compare>
#include <vector>

namespace ferrule::regex {

constexpr char32_t last_char = 0x10FFFF;
constexpr char32_t first_surrogate = 0xD800;
constexpr char32_t last_surrogate = 0xDFFF;

struct CharRange {
  char32_t first;
  char32_t last;

  auto operator<=>(const CharRange&) const = default;
};

/// Code points, as sorted ranges with gaps between them.
class CharSet {
 public:
  CharSet() = default;
  explicit CharSet(std::vector<CharRange> ranges);

  static CharSet digits();
  static CharSet word();
  static CharSet spaces();
  static CharSet line_ends();

  [[nodiscard]] CharSet complement() const;
  [[nodiscard]] bool contains(char32_t code) const;
  [[nodiscard]] const std::vector<CharRange>& ranges() const { return ranges_; }

  auto operator<=>(const CharSet&) const = default;

 private:
  std::vector<CharRange> ranges_;
};

}  // namespace ferrule::regex
