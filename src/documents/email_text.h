#pragma once

#include <string_view>

#include "records/conversion.h"

namespace ferrule::records {

/// A message's main headers, its body, the names of its attachments and the messages that it
/// forwards. Throws ConversionError.
Converted email_text(std::string_view source);

}  // namespace ferrule::records
