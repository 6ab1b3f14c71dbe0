#pragma once

// The fields that several APIs share.

#include <initializer_list>
#include <string>
#include <string_view>

#include "server/requests/fields.h"
#include "server/requests/order.h"

namespace ferrule::server {

inline constexpr std::int64_t max_top_logprobs = 20;

/// The model, sampling, streaming, and the fields of vLLM and llama-server. The budget may have any
/// of `budget_names`.
void read_common_fields(Fields& fields, std::initializer_list<std::string_view> budget_names,
                        Order& order);

std::string read_cache_salt(const Json& salt);
void read_effort(const Json& effort, Order& order);

}  // namespace ferrule::server
