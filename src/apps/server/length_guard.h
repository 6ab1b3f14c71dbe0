#pragma once

#include <string>
#include <string_view>

#include "model/llama/model.h"

namespace ferrule::server {

/// Throws ApiError, having tokenized little more than a context's worth of `text`, if it cannot
/// fit.
void refuse_if_far_too_long(std::string_view text, const model::Model& model,
                            const std::string& param);

}  // namespace ferrule::server
