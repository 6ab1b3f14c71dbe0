#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "labels/dataset_folder.h"
#include "labels/labels.h"

namespace ferrule::study {

struct MaterialOptions {
  /// Labelled records, a dataset folder, or WebNLG's XML.
  std::filesystem::path path{};
  labels::LabelColumns columns{};
  labels::SchemaDefaults schema{};
  std::optional<std::string> sparql{};
  std::uint64_t seed = 0;
  /// The most from each split.
  std::size_t train_records = 0;
  std::size_t dev_records = 0;
  std::size_t test_records = 0;
  /// Scores the development split in place of the test split, for choosing settings.
  bool scores_dev = false;
};

/// The records of one study.
struct Material {
  std::vector<labels::Label> train{};
  /// For the loss while training.
  std::vector<labels::Label> dev{};
  std::vector<labels::Label> test{};
  /// The enum version of `test`. Empty if no field is a free string.
  std::vector<labels::Label> enums{};
  /// What the importer made, if the records came through it.
  std::optional<labels::Dataset> imported{};
};

/// Throws base::InputError.
Material gather_material(const MaterialOptions& options);

}  // namespace ferrule::study
