#pragma once

#include <span>
#include <string>

#include "apps/server/catalog.h"

namespace ferrule::server {

/// The OpenAPI 3.1 description of the tasks, and of the endpoints that tell of the server.
std::string openapi_document(std::span<const ServedTask> tasks, bool has_key);

}  // namespace ferrule::server
