#pragma once

#include <string>

#include "records/stored_json.h"

namespace ferrule::dataset {

/// Without its query string, which may hold a key.
inline std::string shown_url(const std::string& url) { return url.substr(0, url.find('?')); }

/// Posts a SELECT query, and returns its list of bindings. A failure that may pass is tried again
/// after a wait. Throws records::InputError, which names the URL.
records::Stored select(const std::string& url, const std::string& query);

}  // namespace ferrule::dataset
