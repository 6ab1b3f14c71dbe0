#pragma once

#include <httplib.h>

#include <atomic>
#include <chrono>
#include <cstddef>

namespace ferrule::server {

struct ConnectionLimits {
  /// The most requests that are answered at length at one time.
  std::size_t busy_connections = 0;
  /// The longest time from a request's first byte to its last.
  std::chrono::seconds arrival_timeout{};
};

/// The library's server, but no client can keep a thread by sending slowly. The library itself
/// limits each wait for a body's next byte, and not their sum.
class HttpServer final : public httplib::Server {
 public:
  explicit HttpServer(const ConnectionLimits& limits);

  /// Whether the request that this thread is reading has run out of time to arrive.
  [[nodiscard]] bool is_request_overdue() const;

 private:
  bool process_and_close_socket(socket_t socket) override;
  void serve(httplib::Stream& stream);
  [[nodiscard]] bool has_waited(std::chrono::seconds limit) const;

  ConnectionLimits limits_;
  std::atomic<std::size_t> open_connections_ = 0;
};

}  // namespace ferrule::server
