#pragma once

// Automata that match from the start of a text, and not anywhere in it.

#include "regex/dfa.h"
#include "regex/parser.h"

namespace ferrule::regex {

/// The texts that `expression` matches from end to end. Throws Refusal.
Dfa whole_matches(Expression expression, support::Work& work);

/// The texts of which a backtracking engine, such as Python's, would match all. It takes the first
/// arm of a choice that fits and the least of a lazy repeat, so `a|ab` does not match all of "ab".
/// On a longer text, its match is the longest prefix that this accepts. Throws Refusal, also for an
/// anchor or a lookahead.
Dfa preferred_matches(Expression expression, support::Work& work);

}  // namespace ferrule::regex
