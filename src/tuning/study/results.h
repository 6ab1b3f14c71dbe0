#pragma once

#include "records/stored_json.h"
#include "study/material.h"
#include "study/observations.h"

namespace ferrule::study {

inline constexpr records::StoredFormat results_format{"ferrule-study", 1};

/// The content of `results.json`. `setup` says what was run.
records::Stored make_results(const records::Stored& setup, const Material& material,
                             const Observations& seen);

}  // namespace ferrule::study
