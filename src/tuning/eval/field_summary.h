#pragma once

#include <span>

#include "tuning/eval/prediction.h"

namespace ferrule::eval {

/// `fields`, with each one's counts of outcomes; `invented`; `confidence_auroc`; and `review`, the
/// errors left once the least confident values are corrected.
base::JsonValue summarise_fields(std::span<const Prediction> predictions);

/// The gain in field accuracy over `before`, which is for the same labels, as `value` and
/// `interval`.
base::JsonValue gain_over(std::span<const Prediction> before, std::span<const Prediction> after);

}  // namespace ferrule::eval
