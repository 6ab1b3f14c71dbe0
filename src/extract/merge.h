#pragma once

#include <span>

#include "base/schema_shape.h"
#include "extract/result_row.h"

namespace ferrule::extract {

/// One value from those of a document's chunks, whose spans are in the document. It may break the
/// schema, and its keys may be out of order.
Extracted merge(std::span<const Extracted> parts, const base::SchemaShape& shape);

}  // namespace ferrule::extract
