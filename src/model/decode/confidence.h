#pragma once

#include <vector>

#include "ferrule/vocabulary.h"
#include "runtime/request.h"

namespace ferrule::runtime {

/// One for each of `records::leaves_of` the answer, which must be valid JSON with probabilities.
std::vector<Belief> beliefs_in(const Result& result, const Vocabulary& vocabulary);

}  // namespace ferrule::runtime
