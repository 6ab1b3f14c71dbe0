#pragma once

#include <span>
#include <string>

#include "base/stored_format.h"

namespace ferrule::cli {

/// The scores of one model, or of several side by side, as tables.
std::string scores_as_text(std::span<const base::Stored> models);

}  // namespace ferrule::cli
