#pragma once

#include <string>

#include "base/schema_shape.h"

namespace ferrule::model {

/// What a reader needs of a schema, in the form of its values and in far fewer tokens than its
/// JSON:
///
///     {"total": number or null (including tax), "lines": [{"kind": "goods" or "work"}]}
///
/// Bounds and other rules are left to the mask. Adapters are trained on it, so it never changes.
std::string outline_of(const base::SchemaShape& shape);

}  // namespace ferrule::model
