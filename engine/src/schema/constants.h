#pragma once

#include <span>

#include "schema/formulas.h"

namespace ferrule::schema {

/// Throws SchemaError if `value` is not a number, or is past the limit on digits.
Decimal expect_number(const Json& value);

/// The formula for `enum` or `const`.
FormulaId one_of_constants(std::span<const Json* const> values, Formulas& formulas);

}  // namespace ferrule::schema
