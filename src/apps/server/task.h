#pragma once

#include <string>
#include <string_view>

#include "apps/server/catalog.h"
#include "apps/server/exchange.h"

namespace ferrule::server {

/// The extraction row for the document in `body`, which is JSON or else the text itself. Throws
/// ApiError or ClientLeft.
std::string run_task(const ServedTask& task, std::string_view body, bool is_plain_text,
                     const Catalog& catalog, Exchange& exchange);

}  // namespace ferrule::server
