#pragma once

#include <span>

#include "ferrule/vocabulary.h"

namespace ferrule::model {

/// A model often ends a value in the wrong way, as with a comma after the last member or a unit.
/// The next likeliest token may then carry the value on, and make 480 of 48. So if `refused`,
/// after `previous`, ends a number, a string or a container, this keeps in `mask` only the tokens
/// that end it at the same place, provided that there is one.
void keep_same_ending(TokenId previous, TokenId refused, const Vocabulary& vocabulary,
                      std::span<MaskWord> mask);

/// Keeps in `mask` only the tokens that end a number where it stands, provided that there is one.
void keep_number_ending(const Vocabulary& vocabulary, std::span<MaskWord> mask);

}  // namespace ferrule::model
