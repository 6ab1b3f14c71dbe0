#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "dataset/dataset_folder.h"

namespace ferrule::dataset {

struct WebnlgOptions {
  std::uint64_t seed = 0;
  /// A SPARQL endpoint with DBpedia's types. Without one, types come from categories.
  std::optional<std::string> sparql{};
};

/// WebNLG reversed: each entry gives a record that asks for one of its triples, from one of its
/// texts. Throws records::InputError.
Dataset import_webnlg(const std::filesystem::path& path, const WebnlgOptions& options);

}  // namespace ferrule::dataset
