#pragma once

// Both searches take linear time, and give matches that lie on word boundaries and do not overlap.

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "documents/values/span.h"

namespace ferrule::values {

std::vector<Span> find_exactly(std::string_view text, std::string_view wanted);

/// What to do with the `>` before a quoted line, and the hyphen in a word that a line break
/// divides.
enum class LineMarks : std::uint8_t { kept, dropped };

/// A text without its differences of letter case, white space, typography and composition.
class FoldedText {
 public:
  /// The text outlives it.
  explicit FoldedText(std::string_view text, LineMarks marks = LineMarks::kept);

  /// The spans are those of the original text.
  [[nodiscard]] std::vector<Span> find(const FoldedText& wanted) const;

  [[nodiscard]] const std::string& text() const { return folded_; }

 private:
  std::string_view original_;
  std::string folded_;
  /// For each folded byte, where its cluster starts in the original.
  std::vector<std::uint32_t> origins_;
};

/// Equal for texts that differ only in those ways.
inline std::string folded(std::string_view text) { return FoldedText(text).text(); }

}  // namespace ferrule::values
