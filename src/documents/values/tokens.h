#pragma once

// The words, digits and symbols from which numbers and dates are read. They have nothing to do with
// a model's tokens.

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "documents/values/characters.h"
#include "documents/values/span.h"

namespace ferrule::values {

enum class Gap : std::uint8_t {
  none,
  /// One no-break or thin space.
  tight,
  space,
  /// More, or a tab or a line break.
  wide,
};

using Choices = std::initializer_list<std::string_view>;

/// A run of digits, a run of letters, or any one other character.
struct Token {
  /// Digits are ASCII, and letters have no case or accents.
  std::string text{};
  Span span{};
  CharKind kind = CharKind::space;
  /// Before it.
  Gap gap = Gap::wide;

  [[nodiscard]] bool is(CharKind expected) const { return kind == expected; }
  [[nodiscard]] bool is(std::string_view expected) const { return text == expected; }
  [[nodiscard]] bool is_any(Choices choices) const {
    return std::ranges::find(choices, std::string_view(text)) != choices.end();
  }
  [[nodiscard]] bool is_digits() const { return kind == CharKind::digit; }
  [[nodiscard]] bool is_attached() const { return gap == Gap::none; }
};

class Tokens {
 public:
  explicit Tokens(std::string_view text);

  [[nodiscard]] std::size_t size() const { return tokens_.size(); }
  /// Past either end there are empty tokens, so a reader may look about freely.
  const Token& operator[](std::size_t at) const { return at < size() ? tokens_[at] : nothing_; }

  [[nodiscard]] Span span(std::size_t first, std::size_t end) const {
    return {tokens_[first].span.start, tokens_[end - 1].span.end};
  }
  /// Whether the token at `at` is one of `marks`, with digits right on either side.
  [[nodiscard]] bool joins_digits(std::size_t at, Choices marks) const;

 private:
  std::vector<Token> tokens_;
  Token nothing_;
};

/// What some tokens say, and the index after them.
template <class T>
struct Reading {
  T value;
  std::size_t end = 0;
};

/// Each `take` moves on only if it succeeds.
struct Cursor {
  const Tokens* tokens;
  std::size_t at;

  [[nodiscard]] const Token& next() const { return (*tokens)[at]; }

  bool take(CharKind kind);
  bool take(Choices choices);
  bool take_attached(Choices choices) { return next().is_attached() && take(choices); }
  bool take_in_turn(Choices sequence);
  /// A run of that many digits, at most nine.
  std::optional<int> take_digits(std::size_t fewest, std::size_t most);
};

}  // namespace ferrule::values
