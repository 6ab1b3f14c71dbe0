#pragma once

#include <array>
#include <string_view>

#include "json/cursor.h"

namespace ferrule::json {

Cursor start(const schema::Node& root, support::Arena& arena);

/// Returns whether a valid text goes on with these bytes. If not, `cursor` is no longer usable.
bool advance(Cursor& cursor, std::uint8_t byte, support::Arena& arena);
bool advance(Cursor& cursor, std::string_view bytes, support::Arena& arena);

/// Whether the text so far is valid as it stands.
bool is_complete(Cursor cursor, support::Arena& arena);

using ByteSet = std::array<bool, 256>;

/// The bytes that JSON's own syntax allows next, as a quick filter before `advance`.
const ByteSet& plausible_bytes(Phase phase);

}  // namespace ferrule::json
