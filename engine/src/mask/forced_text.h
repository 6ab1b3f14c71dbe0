#pragma once

#include "ferrule/matcher.h"
#include "mask/language.h"

namespace ferrule::mask {

ForcedText forced_text(const Language& language, const Cursor& start, support::Arena& arena);

}  // namespace ferrule::mask
