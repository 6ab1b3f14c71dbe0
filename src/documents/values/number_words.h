#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "documents/values/tokens.h"
#include "schema/decimal.h"

namespace ferrule::values {

using Amount = Reading<schema::Decimal>;

/// Such as `two hundred and five`, `twenty-first` or `三万`.
std::optional<Amount> read_number_words(const Tokens& tokens, std::size_t at);

/// What a numeral comes to with the words after it, as in `1.5 million` or `1億2000万`. There are
/// two readings where the word may be a unit, as in `5m`.
std::vector<Amount> with_scale(const Tokens& tokens, const Amount& numeral);

}  // namespace ferrule::values
