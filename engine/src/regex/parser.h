#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "regex/char_set.h"

namespace ferrule::regex {

struct Expression {
  enum class Kind : std::uint8_t {
    chars,
    sequence,
    choice,
    repeat,
    text_start,
    text_end,
    word_boundary,
    lookahead,
  };

  Kind kind = Kind::sequence;
  bool negated = false;
  /// For a repeat. It changes which match is found, and not whether there is one.
  bool is_lazy = false;
  CharSet chars{};
  std::vector<Expression> parts{};
  std::uint64_t min = 0;
  std::uint64_t max = 0;
};

struct PatternOptions {
  /// Reads classes, escapes and `.` as Python's `re` does.
  bool is_python = false;
  /// Takes `(?i)` and `(?s)`, and their forms for one group.
  bool has_inline_flags = false;
  bool ignores_case = false;
  bool dot_takes_all = false;
};

/// Parses an ECMA-262 pattern, given in UTF-8, as under the `u` flag. It also takes the loose
/// spellings whose meaning no dialect disputes, such as `\_` or a lone `]`. Throws Refusal.
Expression parse_pattern(std::string_view pattern, const PatternOptions& options = {});

}  // namespace ferrule::regex
