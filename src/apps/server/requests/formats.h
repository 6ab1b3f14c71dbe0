#pragma once

#include "server/requests/fields.h"
#include "server/requests/order.h"

namespace ferrule::server {

/// OpenAI's `response_format`, or the flat form that the Responses API has.
void read_format(const Json& format, Order& order);

/// The fields in which vLLM and llama-server take a format.
void read_format_extensions(Fields& fields, Order& order);

}  // namespace ferrule::server
