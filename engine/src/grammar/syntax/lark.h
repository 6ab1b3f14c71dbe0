#pragma once

// Lark's notation, with the meaning that its default parser gives it: a terminal is tried wherever
// a rule expects it, and takes what Python's `re` would match there.

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "grammar/syntax/term.h"

namespace ferrule::grammar {

struct LarkGrammar {
  Definitions definitions{};
  std::vector<Term> ignored{};
};

/// Both throw SyntaxError.
LarkGrammar read_lark(std::string_view text, support::Work& work);
void lower_lark(const LarkGrammar& grammar, Productions& productions);

/// The pattern of a terminal that can be imported from `common`.
std::optional<std::string> common_terminal(std::string_view name);

}  // namespace ferrule::grammar
