#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "base/schema_settings.h"

namespace ferrule::options {

/// Serves a schema's references from the folder of its file, and from nowhere else.
class SchemaFolder {
 public:
  /// For inline text, which has no folder.
  SchemaFolder() = default;
  explicit SchemaFolder(const std::filesystem::path& schema_file);

  /// A `DocumentLoader`.
  std::optional<std::string> load(const std::string& uri);

  /// What `load` has returned, in order.
  [[nodiscard]] const std::vector<base::ReferencedDocument>& loaded() const { return loaded_; }
  /// Why the last `load` returned nothing. Empty if it returned a document.
  [[nodiscard]] const std::string& refusal() const { return refusal_; }

 private:
  [[nodiscard]] std::filesystem::path locate(const std::string& uri) const;

  /// Canonical, or empty if there is none.
  std::filesystem::path folder_;
  std::vector<base::ReferencedDocument> loaded_;
  std::string refusal_;
};

/// The text of a schema file. Throws base::InputError.
std::string read_schema_file(const std::filesystem::path& file);

}  // namespace ferrule::options
