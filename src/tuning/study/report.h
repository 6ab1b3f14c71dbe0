#pragma once

#include <string>

#include "base/json_value.h"

namespace ferrule::study {

/// One HTML page that needs no other file. `plots` maps each plot's name to its SVG.
std::string make_report(const base::JsonValue& results, const base::JsonValue& plots);

}  // namespace ferrule::study
