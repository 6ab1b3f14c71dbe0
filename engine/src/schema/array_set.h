#pragma once

#include <optional>
#include <vector>

#include "schema/algebra.h"

namespace ferrule::schema {

/// Empty if it is evident that no array is in both.
std::optional<ArraySet> intersect(const ArraySet& a, const ArraySet& b, Algebra& algebra);

/// Sets whose union is `a` without `b`.
std::vector<ArraySet> subtract(const ArraySet& a, const ArraySet& b, Algebra& algebra);

/// False only if no array is in both.
bool may_overlap(const ArraySet& a, const ArraySet& b, Algebra& algebra);

}  // namespace ferrule::schema
