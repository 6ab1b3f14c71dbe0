#pragma once

#include <string>
#include <string_view>

namespace ferrule::documents {

/// Builds lines of text with white space collapsed, as a browser does.
class TextFlow {
 public:
  /// Each run of white space becomes one space, or none at the end of a line. Characters that
  /// show nothing are dropped.
  void add(std::string_view words);
  void add_exactly(std::string_view text);

  /// Does nothing at the start of a line.
  void end_line();
  /// Leaves a blank line at the start of a line, but never two.
  void break_line();
  /// Ends the line, and puts `marker` before the next text.
  void set_marker(std::string marker);

  /// The byte that the next text would touch.
  [[nodiscard]] char last_byte() const;

  std::string finish() &&;

 private:
  std::string text_;
  std::string marker_;
  bool space_is_due_ = false;
};

}  // namespace ferrule::documents
