#pragma once

#include <string>

#include "records/stored_json.h"

namespace ferrule::study {

/// One HTML page that needs no other file. `plots` maps each plot's name to its SVG.
std::string make_report(const records::Stored& results, const records::Stored& plots);

}  // namespace ferrule::study
