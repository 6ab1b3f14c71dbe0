#pragma once

#include <string>

#include "json/cursor.h"

namespace ferrule::json {

/// These act on the opening quote. They return false if no string can stand here.
bool open_string(Cursor& cursor, support::Arena& arena);
bool open_key(Cursor& cursor, support::Arena& arena);

/// Whether another member can follow in an object.
bool has_next_key(const Frame& frame, support::Arena& arena);

/// Whether a track can go on with some character that the pending bytes may become.
bool can_finish_character(const PatternTrack& track, const StringDecoder& decoder);

/// Consumes `bytes` up to and including the closing quote, if they hold it.
bool advance_string(Cursor& cursor, std::string_view& bytes, support::Arena& arena);

/// Ends the string as some text that these tracks accept, and that is unlike any other in the
/// output. What can follow is then all that could follow any real such text.
bool close_as_novel_text(Cursor& cursor, std::span<const PatternTrack> tracks,
                         support::Arena& arena);

/// The whole characters so far of a string that is decoded.
std::string text_of(const StringLexeme& string);

}  // namespace ferrule::json
