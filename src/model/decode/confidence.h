#pragma once

#include <vector>

#include "ferrule/vocabulary.h"
#include "model/request.h"

namespace ferrule::model {

/// One for each of `base::leaves_of` the answer, which must be valid JSON with probabilities.
std::vector<Belief> beliefs_in(const Result& result, const Vocabulary& vocabulary);

}  // namespace ferrule::model
