#pragma once

#include <gmime/gmime.h>

#include <string>
#include <string_view>

#include "documents/conversion.h"

namespace ferrule::documents {

/// Plain text or HTML that is not an attachment.
bool is_body(GMimeObject* part);

/// The text of a part and those inside it, with the best of each set of alternatives. It recurses
/// as deep as the parts go. Throws ConversionError.
Converted body_of(GMimeObject* part);

/// Throws ConversionError if `text` grows too long.
void add_paragraph(std::string& text, std::string_view paragraph);

}  // namespace ferrule::documents
