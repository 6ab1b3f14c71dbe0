#include "documents/text_flow.h"

#include <algorithm>
#include <array>
#include <span>
#include <utility>

namespace ferrule::documents {
namespace {

constexpr auto spaces =
    std::to_array<std::string_view>({" ", "\n", "\t", "\r", "\f", "\u00A0", "\u2007"});
constexpr auto invisibles =
    std::to_array<std::string_view>({"\u00AD", "\u034F", "\u200B", "\u2060", "\uFEFF"});
/// Part of the spelling inside a word. Between spaces, they are an e-mail's padding.
constexpr auto joiners = std::to_array<std::string_view>({"\u200C", "\u200D"});

bool skip_one_of(std::span<const std::string_view> characters, std::string_view& text) {
  const auto found =
      std::ranges::find_if(characters, [&](std::string_view c) { return text.starts_with(c); });
  if (found == characters.end()) return false;
  text.remove_prefix(found->size());
  return true;
}

}  // namespace

void TextFlow::add(std::string_view words) {
  while (!words.empty()) {
    const bool is_in_word = last_byte() != ' ' && last_byte() != '\n';
    if (skip_one_of(spaces, words)) {
      space_is_due_ = space_is_due_ || is_in_word;
    } else if (!skip_one_of(invisibles, words) && (is_in_word || !skip_one_of(joiners, words))) {
      add_exactly(words.substr(0, 1));
      words.remove_prefix(1);
    }
  }
}

void TextFlow::add_exactly(std::string_view text) {
  if (text.empty()) return;
  if (std::exchange(space_is_due_, false)) text_ += ' ';
  text_.append(marker_).append(text);
  marker_.clear();
}

void TextFlow::end_line() {
  space_is_due_ = false;
  if (last_byte() != '\n') text_ += '\n';
}

void TextFlow::break_line() {
  space_is_due_ = false;
  if (!text_.empty() && !text_.ends_with("\n\n")) text_ += '\n';
}

void TextFlow::set_marker(std::string marker) {
  end_line();
  marker_ = std::move(marker);
}

char TextFlow::last_byte() const {
  if (space_is_due_) return ' ';
  return text_.empty() ? '\n' : text_.back();
}

std::string TextFlow::finish() && {
  text_.erase(text_.find_last_not_of(" \t\n") + 1);
  text_.erase(0, text_.find_first_not_of('\n'));
  return std::move(text_);
}

}  // namespace ferrule::documents
