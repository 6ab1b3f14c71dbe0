#pragma once

// The fields that several APIs share.

#include <initializer_list>
#include <string>
#include <string_view>

#include "apps/server/requests/api_request.h"
#include "apps/server/requests/fields.h"

namespace ferrule::server {

inline constexpr std::int64_t max_top_logprobs = 20;

/// The model, sampling, streaming, and the fields of vLLM and llama-server. The budget may have any
/// of `budget_names`.
void read_common_fields(Fields& fields, std::initializer_list<std::string_view> budget_names,
                        ApiRequest& request);

std::string read_cache_salt(const Json& salt);
void read_effort(const Json& effort, ApiRequest& request);

}  // namespace ferrule::server
