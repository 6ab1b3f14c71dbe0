#pragma once

#include <string>
#include <string_view>

namespace ferrule::schema {

/// The letter of the two-character escape that `code` has, or 0.
char short_escape(char32_t code);

/// Appends `code` as it stands in a JSON string, escaped only if it must be.
void append_spelled(std::string& out, char32_t code);

/// The one spelling of a declared key or an `enum` string, with both quotes.
std::string quoted(std::string_view text);

}  // namespace ferrule::schema
