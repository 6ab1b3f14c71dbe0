#pragma once

#include <filesystem>
#include <string>
#include <string_view>

#include "extract/review/row_set.h"

namespace ferrule::review {

/// A page that needs no other file. It checks values against `schema`.
std::string make_page(const RowSet& set, const base::Schema& schema, std::string_view title);

bool is_page(const std::filesystem::path& file);

}  // namespace ferrule::review
