#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ferrule::server {

/// Who may use the server.
struct Access {
  /// The address that it listens on.
  std::string host = "127.0.0.1";
  std::optional<std::string> api_key{};
  /// Further names that a `Host` header may have on loopback, as it does behind a proxy.
  std::vector<std::string> allowed_hosts{};
  /// The sites whose pages may call it.
  std::vector<std::string> allowed_origins{};

  [[nodiscard]] bool is_local() const;

  /// Keeps out web pages, which can reach loopback directly or by pointing a name of their own at
  /// it. Throws ApiError.
  void check_caller(std::string_view host_header, const std::optional<std::string>& origin) const;
  /// Throws ApiError.
  void check_key(std::string_view authorization) const;
};

}  // namespace ferrule::server
