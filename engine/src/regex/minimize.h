#pragma once

#include "regex/dfa.h"

namespace ferrule::regex {

/// The same language with the fewest states and classes. State 0 is the only dead state.
Table minimize(const Table& table, support::Work& work);

}  // namespace ferrule::regex
