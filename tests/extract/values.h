#pragma once

#include <string>
#include <string_view>

#include "extract/evidence.h"
#include "records/json_text.h"
#include "records/json_value.h"

namespace ferrule::extract {

/// As if a model had written `json` for `text`, with this confidence in every value.
inline Extracted answered(std::string_view json, std::string_view text = "",
                          double confidence = 1) {
  Extracted value{.data = records::on_one_line(json)};
  const records::JsonValue parsed(json);
  for (const records::Json* leaf : records::leaves_of(*parsed)) {
    value.fields.push_back({.pointer = records::pointer_of(*leaf), .confidence = confidence});
  }
  locate(value, text);
  return value;
}

}  // namespace ferrule::extract
