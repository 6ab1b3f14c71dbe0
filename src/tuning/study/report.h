#pragma once

#include <string>

#include "base/stored_format.h"

namespace ferrule::study {

/// One HTML page that needs no other file. `plots` maps each plot's name to its SVG.
std::string make_report(const base::Stored& results, const base::Stored& plots);

}  // namespace ferrule::study
