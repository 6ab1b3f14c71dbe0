#include "apps/server/api_error.h"

#include "base/json_value.h"

namespace ferrule::server {
namespace {

const char* type_of(Status status) {
  if (status == Status::unauthorized) return "authentication_error";
  if (status == Status::forbidden) return "permission_error";
  if (status == Status::too_many_requests) return "rate_limit_error";
  return status >= Status::internal_error ? "server_error" : "invalid_request_error";
}

}  // namespace

std::string ApiError::json() const {
  using base::json_object;
  using base::json_string;
  return json_object(
      {{"error", json_object({{"message", json_string(what())},
                              {"type", json_string(type_of(status_))},
                              {"param", param_.empty() ? "null" : json_string(param_)},
                              {"code", json_string(code_)}})}});
}

ApiError bad_param(const std::string& param, const std::string& reason, std::string code) {
  return {Status::bad_request, std::move(code),
          (param.empty() ? "the body" : param) + ": " + reason, param};
}

}  // namespace ferrule::server
