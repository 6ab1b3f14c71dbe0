#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace ferrule::server {

/// Who may use the server.
struct Access {
  /// The address that it listens on.
  std::string host = "127.0.0.1";
  /// If there are any, a client must send one of them.
  std::vector<std::string> api_keys{};
  /// Further names that a `Host` header may have on loopback, as it does behind a proxy.
  std::vector<std::string> allowed_hosts{};
  /// The sites whose pages may call it.
  std::vector<std::string> allowed_origins{};

  [[nodiscard]] bool is_local() const;

  /// Keeps out web pages, which can reach loopback directly or by pointing a name of their own at
  /// it. Throws ApiError.
  void check_caller(std::string_view host_header, const std::optional<std::string>& origin) const;
  /// Returns the index of the key, or zero if none is needed. Throws ApiError.
  std::size_t check_key(std::string_view authorization) const;
};

}  // namespace ferrule::server
