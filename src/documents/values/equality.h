#pragma once

#include "base/json_tree.h"

namespace ferrule::values {

/// For leaves. Numbers are compared by value, and so are strings that are wholly an unambiguous
/// date, with or without a time. Other strings are compared letter for letter.
bool is_same_value(const base::Json& a, const base::Json& b);

}  // namespace ferrule::values
