#pragma once

#include <string>
#include <string_view>

namespace ferrule::records {

/// Decodes a web page or a part of an e-mail. A byte-order mark outranks the `declared` name, and
/// with neither the bytes must be UTF-8. Throws ConversionError.
std::string to_utf8(std::string bytes, std::string_view declared);

}  // namespace ferrule::records
