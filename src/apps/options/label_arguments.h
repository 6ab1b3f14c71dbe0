#pragma once

#include <cstddef>
#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "apps/options/schema_argument.h"
#include "labels/labels.h"

namespace ferrule::options {

/// The schema for records without their own, from `find_schema`. With none, it keeps the
/// argument's settings.
labels::SchemaDefaults fallback_schema(const SchemaArgument& argument,
                                       const std::optional<model::AdapterNotes>& notes = {});

void warn_of_guesses(std::span<const labels::Record> records, const std::filesystem::path& file);

struct LabelSource {
  /// A file or a dataset folder.
  std::filesystem::path path{};
  /// Of a folder.
  std::string split{};
  std::size_t limit = SIZE_MAX;
  labels::LabelColumns columns{};
};

/// Throws base::InputError, also if there are none.
std::vector<labels::Label> load_labels(const LabelSource& source,
                                       const labels::SchemaDefaults& fallback);

struct ExampleArguments {
  /// Labelled records, or a dataset folder.
  std::optional<std::string> path{};
  std::size_t shots = 3;
};

/// None of them is among `scored`, whose answer it would give away.
std::vector<model::Example> load_examples(const ExampleArguments& arguments,
                                          const labels::SchemaDefaults& schema,
                                          std::span<const labels::Label> scored = {});

}  // namespace ferrule::options
