#pragma once

#include <string>
#include <string_view>

#include "base/json_tree.h"
#include "base/json_value.h"
#include "extract/evidence.h"

namespace ferrule::extract {

/// As if a model had written `json` for `text`, with this confidence in every value.
inline Extracted answered(std::string_view json, std::string_view text = "",
                          double confidence = 1) {
  Extracted value{.data = base::JsonValue::compact(json)};
  const base::JsonTree parsed = base::tree_of(json);
  for (const base::Json* leaf : base::leaves_of(*parsed)) {
    value.fields.push_back({.pointer = base::pointer_of(*leaf), .confidence = confidence});
  }
  locate(value, text);
  return value;
}

}  // namespace ferrule::extract
