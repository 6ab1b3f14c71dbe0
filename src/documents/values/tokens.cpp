#include "documents/values/tokens.h"

#include "support/utf8.h"

namespace ferrule::values {
namespace {

Gap widened(Gap gap, char32_t space) {
  if (gap != Gap::none) return Gap::wide;
  if (space == ' ') return Gap::space;
  const bool is_tight = space == 0xA0 || space == 0x202F || (space >= 0x2006 && space <= 0x200A);
  return is_tight ? Gap::tight : Gap::wide;
}

/// These mean something other than their plain forms: `，` is no decimal comma, and `—` no sign.
bool stays_as_written(char32_t code, CharKind kind) {
  return kind == CharKind::unspaced || code == U'，' || code == U'—';
}

}  // namespace

Tokens::Tokens(std::string_view text) {
  tokens_.reserve(text.size() / 4);
  Gap gap = Gap::wide;
  for (std::size_t at = 0; !text.empty(); ++at) {
    const std::string_view rest = text;
    const char32_t code = support::pop_char(text);
    const CharKind kind = kind_of(code);
    if (kind == CharKind::space) gap = widened(gap, code);
    if (kind == CharKind::mark && gap == Gap::none) tokens_.back().span.end = at + 1;
    if (kind == CharKind::space || kind == CharKind::mark || kind == CharKind::invisible) continue;

    const bool runs_on = kind == CharKind::digit || kind == CharKind::letter;
    if (!runs_on || gap != Gap::none || !tokens_.back().is(kind)) {
      tokens_.push_back({.span = {.start = at}, .kind = kind, .gap = gap});
    }
    Token& token = tokens_.back();
    const std::string_view bytes = rest.substr(0, rest.size() - text.size());
    if (kind == CharKind::digit) {
      token.text += ascii_digit(code);
    } else if (stays_as_written(code, kind)) {
      token.text = bytes;
    } else {
      append_bare(token.text, bytes);
    }
    token.span.end = at + 1;
    gap = Gap::none;
  }
}

bool Tokens::joins_digits(std::size_t at, Choices marks) const {
  const Tokens& tokens = *this;
  return tokens[at].is_attached() && tokens[at - 1].is_digits() && tokens[at + 1].is_digits() &&
         tokens[at + 1].is_attached() && tokens[at].is_any(marks);
}

bool Cursor::take(CharKind kind) {
  if (!next().is(kind)) return false;
  ++at;
  return true;
}

bool Cursor::take(Choices choices) {
  if (!next().is_any(choices)) return false;
  ++at;
  return true;
}

bool Cursor::take_in_turn(Choices sequence) {
  std::size_t end = at;
  for (const std::string_view text : sequence) {
    if (!(*tokens)[end++].is(text)) return false;
  }
  at = end;
  return true;
}

std::optional<int> Cursor::take_digits(std::size_t fewest, std::size_t most) {
  const std::string& text = next().text;
  if (text.size() < fewest || text.size() > most || !take(CharKind::digit)) return std::nullopt;
  return std::stoi(text);
}

}  // namespace ferrule::values
