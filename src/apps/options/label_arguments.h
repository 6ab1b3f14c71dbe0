#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "eval/labels.h"
#include "setup/schema_argument.h"

namespace ferrule::setup {

/// The schema for records without their own. With none, it keeps the argument's settings.
eval::SchemaDefaults fallback_schema(const SchemaArgument& argument,
                                     const std::optional<runtime::Schema>& schema);

void warn_of_guesses(std::span<const records::Record> records, const std::filesystem::path& file);

struct LabelSource {
  /// A file or a dataset folder.
  std::filesystem::path path;
  /// Of a folder.
  std::string split;
  std::size_t limit;
  records::LabelColumns columns{};
};

/// Throws records::InputError, also if there are none.
std::vector<eval::Label> load_labels(const LabelSource& source,
                                     const eval::SchemaDefaults& fallback);

struct ExampleArguments {
  /// Labelled records, or a dataset folder.
  std::optional<std::string> path{};
  std::size_t shots = 3;
};

/// None of them is among `scored`, whose answer it would give away.
std::vector<runtime::Example> load_examples(const ExampleArguments& arguments,
                                            const eval::SchemaDefaults& schema,
                                            std::span<const eval::Label> scored = {});

}  // namespace ferrule::setup
