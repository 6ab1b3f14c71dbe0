#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>
#include <utility>

namespace ferrule::server {

enum class Status : std::uint16_t {
  bad_request = 400,
  unauthorized = 401,
  forbidden = 403,
  not_found = 404,
  method_not_allowed = 405,
  timed_out = 408,
  too_large = 413,
  too_many_requests = 429,
  internal_error = 500,
  unavailable = 503,
};

/// Why a request gets no answer. It affects no other.
class ApiError : public std::runtime_error {
 public:
  /// `param` names the field at fault, if there is one.
  ApiError(Status status, std::string code, const std::string& message, std::string param = "")
      : std::runtime_error(message),
        status_(status),
        code_(std::move(code)),
        param_(std::move(param)) {}

  [[nodiscard]] Status status() const { return status_; }
  /// OpenAI's error object.
  [[nodiscard]] std::string json() const;

 private:
  Status status_;
  std::string code_;
  std::string param_;
};

/// A 400 whose message starts with the field's name.
ApiError bad_param(const std::string& param, const std::string& reason,
                   std::string code = "invalid_value");

}  // namespace ferrule::server
