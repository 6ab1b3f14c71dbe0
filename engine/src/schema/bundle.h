#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "ferrule/schema.h"

namespace ferrule::schema {

struct BundleOptions {
  /// The other parts' names start with it.
  std::string root_name;
  /// What goes before a part's name in a reference.
  std::string prefix;
};

struct NamedSchema {
  std::string name;
  std::string json;
};

/// A schema that compiles, rewritten to stand inside another document: in draft 2020-12, and with
/// each target of a reference as a part of its own. A dynamic reference keeps only its first
/// target.
std::vector<NamedSchema> bundle(std::string_view schema, const SchemaOptions& options,
                                const BundleOptions& names);

}  // namespace ferrule::schema
