#pragma once

#include <string_view>

namespace ferrule::server {

/// playground/page.html with its styles and scripts. `{{nonce}}` remains to be filled in.
std::string_view playground_page();

}  // namespace ferrule::server
