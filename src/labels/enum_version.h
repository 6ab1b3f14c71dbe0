#pragma once

#include <cstdint>
#include <span>
#include <vector>

#include "labels/labelled.h"

namespace ferrule::labels {

/// The same records, with each free string field of the top object made an enum: its right value
/// and up to four others from the labels of `pool`. Those that the record's text mentions come
/// first, then those of the same field. Null stays a choice. A record needs a schema of its own, or
/// it stays as it is.
std::vector<Record> with_enums(std::span<const Record> records, std::span<const Record> pool,
                               std::uint64_t seed);

}  // namespace ferrule::labels
