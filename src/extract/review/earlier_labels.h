#pragma once

#include <filesystem>
#include <ostream>

#include "extract/review/row_set.h"

namespace ferrule::review {

/// Gives each record of a JSONL file to the row with its id and text, or else to `other_labels`.
/// Of two answers for one document the later stands, and `notes` says so. Throws
/// base::InputError.
void add_labels(Job& job, const std::filesystem::path& file, std::ostream& notes);

}  // namespace ferrule::review
