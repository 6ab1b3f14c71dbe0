#pragma once

#include "apps/server/requests/api_request.h"
#include "apps/server/requests/fields.h"

namespace ferrule::server {

/// OpenAI's `response_format`, or the flat form that the Responses API has.
void read_format(const Json& format, ApiRequest& request);

/// The fields in which vLLM and llama-server take a format.
void read_format_extensions(Fields& fields, ApiRequest& request);

}  // namespace ferrule::server
