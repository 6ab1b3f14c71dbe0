#pragma once

#include "schema/translator.h"

namespace ferrule::schema {

/// The formula for `unevaluatedProperties` or `unevaluatedItems` in the schema at `site`.
FormulaId translate_unevaluated(const Json& keyword, const Site& site, Translator& translator);

}  // namespace ferrule::schema
