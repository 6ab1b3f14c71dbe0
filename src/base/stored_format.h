#pragma once

#include <filesystem>
#include <optional>
#include <string_view>

#include "base/json_value.h"

namespace ferrule::base {

/// What a kind of stored JSON file starts with.
struct StoredFormat {
  /// Such as "ferrule-dataset".
  std::string_view name;
  int version;

  [[nodiscard]] JsonValue header() const { return {{"format", name}, {"format_version", version}}; }

  /// Nothing if there is no such file. Throws InputError if it is damaged, of another kind, or from
  /// a later release.
  [[nodiscard]] std::optional<JsonValue> read(const std::filesystem::path& file) const;
};

}  // namespace ferrule::base
