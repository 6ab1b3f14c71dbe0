#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "cli/schema_argument.h"
#include "eval/labels.h"

namespace ferrule::cli {

/// The schema for records without their own. With none, it keeps the argument's settings.
eval::TaskSchema fallback_schema(const SchemaArgument& argument,
                                 const std::optional<LoadedSchema>& schema);

struct LabelSource {
  /// A file or a dataset folder.
  std::filesystem::path path;
  /// Of a folder.
  std::string split;
  std::size_t limit;
};

/// Throws records::InputError, also if there are none.
std::vector<eval::Label> load_labels(const LabelSource& source, const eval::TaskSchema& fallback);

}  // namespace ferrule::cli
