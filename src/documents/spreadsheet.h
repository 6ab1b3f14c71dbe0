#pragma once

#include <string>
#include <string_view>

namespace ferrule::documents {

/// A CSV or TSV cell that a spreadsheet shows as text. One that it could take for a formula gets an
/// apostrophe before it.
std::string text_cell(std::string_view text);

/// A cell's content without the apostrophe that `text_cell` gave it.
std::string_view unguarded(std::string_view cell);

}  // namespace ferrule::documents
