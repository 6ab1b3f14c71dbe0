#pragma once

#include <filesystem>
#include <nlohmann/json.hpp>
#include <optional>
#include <string>
#include <string_view>

namespace ferrule::base {

using Stored = nlohmann::ordered_json;

/// What a kind of stored JSON file starts with.
struct StoredFormat {
  /// Such as "ferrule-dataset".
  std::string_view name;
  int version;

  [[nodiscard]] Stored header() const { return {{"format", name}, {"format_version", version}}; }

  /// Nothing if there is no such file. Throws InputError if it is damaged, of another kind, or from
  /// a later release.
  [[nodiscard]] std::optional<Stored> read(const std::filesystem::path& file) const;
};

/// Bytes that are not UTF-8, as in a path or a free answer, become U+FFFD.
std::string dump(const Stored& json, int indent = -1);

}  // namespace ferrule::base
