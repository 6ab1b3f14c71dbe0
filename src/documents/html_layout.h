#pragma once

#include <gumbo.h>

#include <string>

namespace ferrule::documents {

/// What a parsed page shows, as lines of plain text. It recurses as deep as the tree goes.
std::string lay_out(const GumboNode& root);

}  // namespace ferrule::documents
