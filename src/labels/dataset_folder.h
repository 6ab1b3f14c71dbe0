#pragma once

#include <cstdint>
#include <filesystem>

#include "records/line_writer.h"
#include "records/splits.h"
#include "records/stored_json.h"

namespace ferrule::dataset {

struct Dataset {
  records::Splits splits{};
  std::uint64_t seed = 0;
  /// Where the records came from, and how they were made.
  records::Stored origin{};
  bool has_enum_version = true;
};

/// Writes each split, any enum version and `dataset.json`. Unless told to overwrite, it replaces
/// only files that it wrote itself and that nobody has changed. Throws records::OutputError.
void write_dataset(const Dataset& dataset, const std::filesystem::path& folder,
                   records::IfExists policy);

/// Whether `path` is a folder with `train.jsonl` or `test.jsonl`.
bool is_dataset_folder(const std::filesystem::path& path);

/// The records of a file, or of the named split in a dataset folder, where a missing split is
/// empty. Throws records::InputError.
std::vector<records::Record> read_split(const std::filesystem::path& path, const std::string& split,
                                        const records::LabelColumns& names = {});

}  // namespace ferrule::dataset
