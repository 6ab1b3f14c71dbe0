#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "labels/dataset_folder.h"

namespace ferrule::webnlg {

struct WebnlgOptions {
  std::uint64_t seed = 0;
  /// A SPARQL endpoint with DBpedia's types. Without one, types come from categories.
  std::optional<std::string> sparql{};
};

/// WebNLG reversed: each entry gives a record that asks for one of its triples, from one of its
/// texts. Throws base::InputError.
labels::Dataset import_webnlg(const std::filesystem::path& path, const WebnlgOptions& options);

}  // namespace ferrule::webnlg
