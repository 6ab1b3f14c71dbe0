#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "grammar/syntax/term.h"

namespace ferrule::grammar {

/// Reads what GBNF and Lark spell alike, from UTF-8. Everything here throws SyntaxError.
class Scanner {
 public:
  explicit Scanner(std::string_view text) : text_(text) {}

  [[nodiscard]] std::size_t offset() const { return at_; }
  void go_to(std::size_t offset) { at_ = offset; }
  [[nodiscard]] std::string_view rest() const { return text_.substr(at_); }
  [[nodiscard]] bool at_end() const { return at_ == text_.size(); }
  /// Zero at the end.
  [[nodiscard]] char peek() const { return at_end() ? '\0' : text_[at_]; }
  [[nodiscard]] bool is_at_one_of(std::string_view bytes) const {
    return !at_end() && bytes.find(peek()) != std::string_view::npos;
  }

  [[noreturn]] void fail(const std::string& reason) const { throw SyntaxError(at_, reason); }
  /// Says what it found in place of `wanted`.
  [[noreturn]] void fail_to_find(const std::string& wanted) const;

  bool skip(std::string_view expected);
  void expect(std::string_view expected);
  void skip_all_of(std::string_view bytes);
  void skip_to_line_end();

  char32_t take_char();
  /// Letters, digits and `more`. It may be empty.
  std::string take_name(std::string_view more);
  std::optional<std::uint64_t> take_count();
  /// After a backslash: `n`, `r`, `t`, `xFF`, `uFFFF` or `UFFFFFFFF`, if one of them is next.
  std::optional<char32_t> take_common_escape();
  /// A JSON Schema, after `%json`.
  Term take_schema();
  /// Applies `*`, `+`, `?` or counts in braces to `term`. Returns false if none is next.
  bool take_repeat(Term& term);

 private:
  std::string_view text_;
  std::size_t at_ = 0;
};

}  // namespace ferrule::grammar
