#pragma once

#include "regex/dfa.h"
#include "regex/nfa.h"

namespace ferrule::regex {

Table determinize(const Nfa& nfa, support::Work& work);

}  // namespace ferrule::regex
