#pragma once

#include <cstdint>
#include <filesystem>

#include "base/line_writer.h"
#include "labels/splits.h"

namespace ferrule::labels {

struct Dataset {
  Splits splits{};
  std::uint64_t seed = 0;
  /// Where the records came from, and how they were made.
  base::JsonValue origin = base::JsonValue::object();
  bool has_enum_version = true;
};

/// Writes each split, any enum version and `dataset.json`. Unless told to overwrite, it replaces
/// only files that it wrote itself and that nobody has changed. Throws base::OutputError.
void write_dataset(const Dataset& dataset, const std::filesystem::path& folder,
                   base::IfExists policy);

/// Whether `path` is a folder with `train.jsonl` or `test.jsonl`.
bool is_dataset_folder(const std::filesystem::path& path);

/// The records of a file, or of the named split in a dataset folder, where a missing split is
/// empty. Throws base::InputError.
std::vector<Record> read_split(const std::filesystem::path& path, const std::string& split,
                               const LabelColumns& names = {});

}  // namespace ferrule::labels
