#pragma once

#include <span>

#include "base/stored_format.h"
#include "tuning/eval/prediction.h"

namespace ferrule::eval {

/// `fields`, with each one's counts of outcomes; `invented`; `confidence_auroc`; and `review`, the
/// errors left once the least confident values are corrected.
base::Stored summarise_fields(std::span<const Prediction> predictions);

/// The gain in field accuracy over `before`, which is for the same labels, as `value` and
/// `interval`.
base::Stored gain_over(std::span<const Prediction> before, std::span<const Prediction> after);

}  // namespace ferrule::eval
