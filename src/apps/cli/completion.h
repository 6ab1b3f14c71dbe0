#pragma once

#include <CLI/CLI.hpp>

#include "apps/cli/commands.h"

namespace ferrule::cli {

/// Adds `completion`, which sets `chosen` if it is parsed. `app` must outlive that command.
void add_completion(CLI::App& app, Command& chosen);

}  // namespace ferrule::cli
