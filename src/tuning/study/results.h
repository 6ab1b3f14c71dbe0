#pragma once

#include "base/stored_format.h"
#include "tuning/study/material.h"
#include "tuning/study/observations.h"

namespace ferrule::study {

inline constexpr base::StoredFormat results_format{"ferrule-study", 1};

/// The content of `results.json`. `setup` says what was run.
base::JsonValue make_results(const base::JsonValue& setup, const Material& material,
                             const Observations& seen);

}  // namespace ferrule::study
