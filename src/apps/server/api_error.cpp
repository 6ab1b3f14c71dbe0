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
  const base::JsonValue error{{"message", what()},
                              {"type", type_of(status_)},
                              {"param", param_.empty() ? base::JsonValue() : param_},
                              {"code", code_}};
  return base::JsonValue{{"error", error}}.text();
}

ApiError bad_param(const std::string& param, const std::string& reason, std::string code) {
  return {Status::bad_request, std::move(code),
          (param.empty() ? "the body" : param) + ": " + reason, param};
}

}  // namespace ferrule::server
