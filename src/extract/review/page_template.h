#pragma once

#include <string_view>

namespace ferrule::review {

/// page/page.html with its styles and scripts. `{{nonce}}` and `{{job}}` remain to be filled in.
std::string_view page_template();

}  // namespace ferrule::review
