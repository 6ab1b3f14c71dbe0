#pragma once

#include <CLI/CLI.hpp>

#include "apps/cli/commands.h"

namespace ferrule::cli {

/// Adds `dataset`, `train`, `eval`, `tokens` and `study`. The one that is parsed sets `chosen`.
void add_tuning_commands(CLI::App& app, Command& chosen);

}  // namespace ferrule::cli
