#pragma once

#include <optional>
#include <vector>

#include "schema/algebra.h"

namespace ferrule::schema {

/// Empty if it is evident that no object is in both.
std::optional<ObjectSet> intersect(const ObjectSet& a, const ObjectSet& b, Algebra& algebra);

/// Sets whose union is `a` without `b`.
std::vector<ObjectSet> subtract(const ObjectSet& a, const ObjectSet& b, Algebra& algebra);

/// False only if no object is in both.
bool may_overlap(const ObjectSet& a, const ObjectSet& b, Algebra& algebra);

/// Sets whose union is `set`, in which only keys that are not members can meet an obligation.
std::vector<ObjectSet> assign_obligations(const ObjectSet& set, Algebra& algebra);

}  // namespace ferrule::schema
