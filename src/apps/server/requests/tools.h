#pragma once

#include "apps/server/requests/api_request.h"
#include "apps/server/requests/fields.h"

namespace ferrule::server {

/// `tools`, `tool_choice` and `parallel_tool_calls`. A function may stand under `function`, as in
/// chat completions, or beside `type`, as in the Responses API.
void read_tools(Fields& fields, ApiRequest& request);

}  // namespace ferrule::server
