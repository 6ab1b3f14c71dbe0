#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "apps/cli/commands.h"
#include "apps/server/server.h"

namespace CLI {
class App;
}

namespace ferrule::cli {

struct ServeArguments {
  /// Its generation options are the tasks', and the defaults of requests.
  options::ModelArguments model{};
  std::optional<std::string> served_name{};
  /// Each is PATH or NAME=PATH.
  std::vector<std::string> adapters{};
  /// Each is NAME=SCHEMA, or the name of an adapter that remembers its schema.
  std::vector<std::string> tasks{};
  /// It has no source.
  options::SchemaArgument schemas{};
  std::size_t max_context = SIZE_MAX;
  std::size_t cache_step = 64;
  bool without_key = false;
  server::ServerOptions server{};
};

/// Checks the adapters and tasks, and only then loads the model.
server::Catalog load_catalog(const ServeArguments& arguments);

Exit run_serve(const ServeArguments& arguments);
void add_serve(CLI::App& app, Command& chosen);

}  // namespace ferrule::cli
