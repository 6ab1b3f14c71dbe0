#pragma once

#include <vector>

#include "ferrule/vocabulary.h"
#include "runtime/request.h"

namespace ferrule::extract {

/// What the model's probabilities say of one value.
struct Belief {
  /// That it would write this value, given that it keeps to the schema.
  double confidence = 1;
  /// That it would have left the schema somewhere in this value.
  double pressure = 0;
  /// The budget chose this value, and the model none of it.
  bool is_filled = false;
};

/// One for each of `records::leaves_of` the answer, which must be valid JSON with probabilities.
std::vector<Belief> beliefs_in(const runtime::Result& result, const Vocabulary& vocabulary);

}  // namespace ferrule::extract
