#pragma once

#include <string_view>

#include "documents/conversion.h"

namespace ferrule::documents {

/// A message's main headers, its body, the names of its attachments and the messages that it
/// forwards. Throws ConversionError.
Converted email_text(std::string_view source);

}  // namespace ferrule::documents
