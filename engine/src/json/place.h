#pragma once

// Questions about where a cursor stands.

#include <string>

#include "json/cursor.h"

namespace ferrule::json {

/// The JSON pointer of the innermost open array or object, and of its latest member.
std::string container_pointer(const Frame& frame);
std::string member_pointer(const Frame& frame);

/// Given that `byte` is refused, whether that is because the string, number or container is full.
bool is_full(const Cursor& cursor, std::uint8_t byte);

/// For a string with pattern tracks: the rests of the texts that stand in its place in earlier
/// unique items, and that begin as it does.
const schema::TextTrie* duplicate_texts(const Cursor& cursor, support::Arena& arena);

/// Whether such a string has parted from those texts, and from the used and excluded ones.
bool is_novel(const Cursor& cursor, support::Arena& arena);

}  // namespace ferrule::json
