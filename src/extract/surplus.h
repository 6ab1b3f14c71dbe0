#pragma once

// A small model often writes an item of a list again. An item that is copied from the document is
// surplus once the list has it more often than the document does.

#include <functional>
#include <string_view>

#include "base/schema_shape.h"
#include "extract/result_row.h"

namespace ferrule::extract {

/// Whether the last value of `json` is in a surplus item.
bool ends_in_surplus(std::string_view json, const base::SchemaShape& shape,
                     std::string_view document);

/// Removes the surplus items, with their fields, unless what is left is not valid. Returns whether
/// it removed any.
bool drop_surplus(Extracted& value, const base::SchemaShape& shape,
                  const std::function<bool(const base::JsonValue&)>& is_valid,
                  std::string_view document);

}  // namespace ferrule::extract
