#include "grammar/syntax/scanner.h"

#include <cctype>
#include <charconv>
#include <utility>

#include "support/utf8.h"

namespace ferrule::grammar {

void Scanner::fail_to_find(const std::string& wanted) const {
  std::string found = at_end() ? "the end" : "the end of the line";
  if (std::string_view text = rest(); !at_end() && !is_at_one_of("\r\n")) {
    support::append_utf8(found = "'", support::pop_char(text));
    found += "'";
  }
  fail("expected " + wanted + ", but found " + found);
}

bool Scanner::skip(std::string_view expected) {
  if (!rest().starts_with(expected)) return false;
  at_ += expected.size();
  return true;
}

void Scanner::expect(std::string_view expected) {
  if (!skip(expected)) fail_to_find(std::string("'").append(expected) + "'");
}

void Scanner::skip_all_of(std::string_view bytes) {
  at_ = std::min(text_.find_first_not_of(bytes, at_), text_.size());
}

void Scanner::skip_to_line_end() { at_ = std::min(text_.find('\n', at_), text_.size()); }

char32_t Scanner::take_char() {
  if (at_end()) fail("the grammar ends too soon");
  std::string_view text = rest();
  const char32_t code = support::pop_char(text);
  at_ = text_.size() - text.size();
  return code;
}

std::string Scanner::take_name(std::string_view more) {
  std::string name;
  while (std::isalnum(static_cast<unsigned char>(peek())) != 0 || is_at_one_of(more))
    name += text_[at_++];
  return name;
}

std::optional<std::uint64_t> Scanner::take_count() {
  skip_all_of(" \t");
  std::optional<std::uint64_t> count;
  while (is_at_one_of("0123456789"))
    count = support::add(support::times(10, count.value_or(0)), text_[at_++] - '0');
  skip_all_of(" \t");
  return count;
}

std::optional<char32_t> Scanner::take_common_escape() {
  if (skip("n")) return '\n';
  if (skip("r")) return '\r';
  if (skip("t")) return '\t';
  const std::size_t digits = skip("x") ? 2 : skip("u") ? 4 : skip("U") ? 8 : 0;
  if (digits == 0) return std::nullopt;
  const std::string_view hex = rest().substr(0, digits);
  std::uint32_t code = 0;
  if (std::from_chars(hex.data(), hex.data() + hex.size(), code, 16).ptr != hex.data() + digits) {
    fail("expected " + std::to_string(digits) + " hexadecimal digits");
  }
  if (code > regex::last_char) fail("there is no character past U+10FFFF");
  at_ += digits;
  return code;
}

Term Scanner::take_schema() {
  skip_all_of(" \t\r\n");
  const std::size_t start = at_;
  if (peek() != '{') fail_to_find("a JSON Schema in braces");
  bool in_string = false;
  for (std::size_t depth = 0; at_ == start || depth > 0; ++at_) {
    if (at_ >= text_.size()) throw SyntaxError(start, "the schema has no closing brace");
    if (in_string && peek() == '\\') {
      ++at_;
    } else if (peek() == '"') {
      in_string = !in_string;
    } else if (!in_string && is_at_one_of("{}")) {
      peek() == '{' ? ++depth : --depth;
    }
  }
  return {.kind = Term::Kind::schema,
          .offset = start,
          .text = std::string(text_.substr(start, at_ - start))};
}

bool Scanner::take_repeat(Term& term) {
  std::uint64_t min = 0;
  std::uint64_t max = support::unbounded;
  if (skip("+")) {
    min = 1;
  } else if (skip("?")) {
    max = 1;
  } else if (skip("{")) {
    const std::optional<std::uint64_t> least = take_count();
    if (!least && peek() != ',') fail_to_find("a count");
    min = least.value_or(0);
    max = skip(",") ? take_count().value_or(support::unbounded) : min;
    expect("}");
  } else if (!skip("*")) {
    return false;
  }
  term = repeated(std::move(term), min, max);
  return true;
}

}  // namespace ferrule::grammar
