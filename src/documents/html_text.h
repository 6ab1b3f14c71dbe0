#pragma once

#include <string>
#include <string_view>

#include "documents/conversion.h"

namespace ferrule::documents {

/// The text that a page shows, in UTF-8. A `charset` from outside the page, as an e-mail gives,
/// outranks the page's own. Throws ConversionError.
Converted html_text(std::string bytes, std::string_view charset = {});

}  // namespace ferrule::documents
