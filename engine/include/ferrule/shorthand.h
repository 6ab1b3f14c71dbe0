#pragma once

#include <string>
#include <string_view>

#include "ferrule/errors.h"

namespace ferrule {

struct SchemaText {
  /// JSON Schema, as JSON text.
  std::string json;
  bool from_shorthand = false;
};

/// Reads what a user gave as a schema. Valid JSON is JSON Schema, and is returned as it is. A
/// shorthand such as `{age: 1-150, bio: string?}` is expanded. Throws SchemaError, with a line and
/// a column, for a malformed shorthand and for malformed JSON, which is never taken for one.
SchemaText read_schema_text(std::string_view text);

}  // namespace ferrule
