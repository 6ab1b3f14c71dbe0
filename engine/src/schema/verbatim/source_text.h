#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ferrule::schema {

/// The document that verbatim strings are copied from.
class SourceText {
 public:
  /// Throws std::invalid_argument if `text` is not UTF-8, or is past the limit on size.
  explicit SourceText(std::string_view text);

  [[nodiscard]] std::u32string_view chars() const { return chars_; }
  /// All of it as it stands in a JSON string, with the fewest escapes.
  [[nodiscard]] std::string_view spelling() const { return spelling_; }
  /// Where in the spelling the character with that index begins. It may be one past the last.
  [[nodiscard]] std::uint32_t offset(std::uint32_t index) const { return offsets_[index]; }

 private:
  std::u32string chars_;
  std::string spelling_;
  std::vector<std::uint32_t> offsets_;
};

}  // namespace ferrule::schema
