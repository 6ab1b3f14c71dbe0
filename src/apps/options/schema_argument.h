#pragma once

#include <optional>
#include <string>

#include "base/schema.h"
#include "ferrule/schema.h"
#include "model/llama/adapter_notes.h"

namespace ferrule::options {

struct SchemaArgument {
  /// A file or inline text: JSON Schema or shorthand.
  std::optional<std::string> source{};
  KeyOrder key_order = KeyOrder::schema;
  Dialect dialect = Dialect::draft2020;

  [[nodiscard]] base::SchemaSettings settings() const {
    return {.key_order = key_order, .dialect = dialect};
  }
};

/// The schema that was given, or else the one that an adapter remembers. Finds every fault that
/// needs no model to find. Throws SchemaError, or base::InputError if its file cannot be read.
std::optional<base::Schema> find_schema(const SchemaArgument& argument,
                                        const std::optional<model::AdapterNotes>& notes = {});

/// Tells the user of keywords, other than annotations, that have no effect, such as misspelt ones.
void warn_of_ignored_keywords(const base::Schema& schema);

}  // namespace ferrule::options
