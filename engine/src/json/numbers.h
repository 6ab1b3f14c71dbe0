#pragma once

#include "json/cursor.h"

namespace ferrule::json {

/// `byte` is a digit or a minus sign.
bool open_number(Cursor& cursor, std::uint8_t byte, support::Arena& arena);

/// `byte` is one that numbers are made of.
bool advance_number(Cursor& cursor, std::uint8_t byte, support::Arena& arena);

/// A number has no last byte of its own: this ends it where it stands.
bool close_number(Cursor& cursor, support::Arena& arena);

/// A count of further digits that may be anything.
int free_digits(const NumberLexeme& number);

}  // namespace ferrule::json
