#pragma once

#include <string>
#include <vector>

#include "base/json_value.h"
#include "ferrule/schema.h"

namespace ferrule::base {

struct ReferencedDocument {
  /// As a `DocumentLoader` is asked for it.
  std::string uri;
  std::string json;
};

/// How a schema is read.
struct SchemaSettings {
  KeyOrder key_order = KeyOrder::schema;
  Dialect dialect = Dialect::draft2020;
  /// All that a `$ref` may name.
  std::vector<ReferencedDocument> referenced{};

  /// The referenced documents, under their URIs.
  [[nodiscard]] JsonValue documents() const;

  /// What a task compiles with. The result refers to this object.
  [[nodiscard]] SchemaOptions compile_options() const;
};

}  // namespace ferrule::base
