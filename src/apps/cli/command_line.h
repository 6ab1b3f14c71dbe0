#pragma once

#include "apps/cli/commands.h"

namespace ferrule::cli {

/// Parses the arguments, runs the command, and reports any failure on stderr.
Exit run_command_line(int argc, const char* const* argv);

}  // namespace ferrule::cli
