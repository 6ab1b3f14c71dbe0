#pragma once

#include <span>
#include <string>

#include "base/json_value.h"

namespace ferrule::cli {

/// The scores of one model, or of several side by side, as tables.
std::string scores_as_text(std::span<const base::JsonValue> models);

}  // namespace ferrule::cli
