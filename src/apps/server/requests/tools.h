#pragma once

#include "server/requests/fields.h"
#include "server/requests/order.h"

namespace ferrule::server {

/// `tools`, `tool_choice` and `parallel_tool_calls`. A function may stand under `function`, as in
/// chat completions, or beside `type`, as in the Responses API.
void read_tools(Fields& fields, Order& order);

}  // namespace ferrule::server
