#pragma once

#include <cstdint>
#include <vector>

#include "regex/dfa.h"
#include "regex/parser.h"

namespace ferrule::regex {

/// A pattern as a program. Reaching `match` accepts, whatever text follows.
struct Nfa {
  enum class Op : std::uint8_t {
    match,
    chars,  ///< `argument` indexes `class_sets`.
    fork,   ///< Goes on at both `next` and `argument`, and prefers the first.
            ///< Only the arm that repeats a loop leads to a later instruction.
    text_start,
    text_end,
    word_boundary,
    lookahead,  ///< `argument` is where its own program starts.
  };

  struct Instruction {
    Op op = Op::match;
    bool negated = false;
    std::uint32_t next = 0;
    std::uint32_t argument = 0;
  };

  static constexpr std::uint32_t match = 0;

  std::vector<Instruction> program;
  std::uint32_t start = match;
  Alphabet alphabet;
  std::vector<std::vector<CharClass>> class_sets;
  /// Empty unless the pattern tests for a word boundary.
  std::vector<bool> is_word_class;
};

/// The program that finds `expression` anywhere in a text.
Nfa build_nfa(const Expression& expression, support::Work& work);

}  // namespace ferrule::regex
