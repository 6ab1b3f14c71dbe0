#pragma once

#include <string>

#include "base/json_value.h"

namespace ferrule::webnlg {

/// Without its query string, which may hold a key.
inline std::string shown_url(const std::string& url) { return url.substr(0, url.find('?')); }

/// Posts a SELECT query, and returns its list of bindings. A failure that may pass is tried again
/// after a wait. Throws base::InputError, which names the URL.
std::vector<base::JsonValue> select(const std::string& url, const std::string& query);

}  // namespace ferrule::webnlg
