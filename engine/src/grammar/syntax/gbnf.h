#pragma once

// llama.cpp's notation. Its terminals are single characters, and may end anywhere.

#include <string_view>

#include "grammar/syntax/term.h"

namespace ferrule::grammar {

bool looks_like_gbnf(std::string_view text);

/// Both throw SyntaxError.
Definitions read_gbnf(std::string_view text, support::Work& work);
void lower_gbnf(const Definitions& definitions, Productions& productions);

}  // namespace ferrule::grammar
