#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <vector>

#include "apps/server/catalog.h"

namespace ferrule::cli {

struct CatalogArguments {
  /// Its generation options are the tasks', and the defaults of requests.
  options::ModelArguments model{};
  std::optional<std::string> served_name{};
  /// Each is PATH or NAME=PATH.
  std::vector<std::string> adapters{};
  /// Each is NAME=SCHEMA, or the name of an adapter that remembers its schema.
  std::vector<std::string> tasks{};
  /// It has no source.
  options::SchemaArgument schemas{};
  std::size_t cache_step = 64;
};

/// Checks the adapters and tasks, and only then loads the model.
server::Catalog load_catalog(const CatalogArguments& arguments);

}  // namespace ferrule::cli
