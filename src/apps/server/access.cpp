#include "apps/server/access.h"

#include <arpa/inet.h>
#include <openssl/crypto.h>

#include <algorithm>

#include "apps/server/api_error.h"
#include "base/text.h"

namespace ferrule::server {
namespace {

/// No name is looked up, since whoever owns it decides the answer.
bool is_loopback(const std::string& host) {
  in_addr v4{};
  in6_addr v6{};
  return base::same_name(host, "localhost") ||
         (inet_pton(AF_INET, host.c_str(), &v4) == 1 && ntohl(v4.s_addr) >> 24 == IN_LOOPBACKNET) ||
         (inet_pton(AF_INET6, host.c_str(), &v6) == 1 && IN6_IS_ADDR_LOOPBACK(&v6));
}

std::string without_port(std::string_view host) {
  if (host.starts_with('[')) return std::string(host.substr(1, host.find(']') - 1));
  return std::string(host.substr(0, host.find(':')));
}

}  // namespace

bool Access::is_local() const { return is_loopback(host); }

void Access::check_caller(std::string_view host_header,
                          const std::optional<std::string>& origin) const {
  const std::string name = without_port(host_header);
  const auto is_named = [&](const std::string& allowed) {
    return base::same_name(without_port(allowed), name);
  };
  if (is_local() && !is_loopback(name) && std::ranges::none_of(allowed_hosts, is_named)) {
    throw ApiError(
        Status::forbidden, "foreign_host",
        "the Host header must name this machine's loopback, or be allowed with --allow-host");
  }
  if (!origin) return;
  const auto is_origin = [&](const std::string& site) { return base::same_name(site, *origin); };
  if (!is_origin("http://" + std::string(host_header)) &&
      !is_origin("https://" + std::string(host_header)) &&
      std::ranges::none_of(allowed_origins, is_origin)) {
    throw ApiError(Status::forbidden, "foreign_origin",
                   "pages from another origin must be allowed with --allow-origin");
  }
}

std::size_t Access::check_key(std::string_view authorization) const {
  if (api_keys.empty()) return 0;
  const std::size_t space = std::min(authorization.find(' '), authorization.size());
  const std::string_view given = base::trim(authorization.substr(space));
  const auto key = std::ranges::find_if(api_keys, [&](const std::string& each) {
    return given.size() == each.size() &&
           CRYPTO_memcmp(given.data(), each.data(), each.size()) == 0;
  });
  if (!base::same_name(authorization.substr(0, space), "Bearer") || key == api_keys.end()) {
    throw ApiError(Status::unauthorized, "invalid_api_key",
                   "the API key is missing or wrong: send it as Authorization: Bearer KEY");
  }
  return static_cast<std::size_t>(key - api_keys.begin());
}

}  // namespace ferrule::server
