// Each connection has a thread, so connections that send little or nothing could take them all.
// While there are many connections, and once the server stops, a client therefore gets only a
// moment to send. That frees the threads of those that stall, and costs a brisk client nothing.

#include "apps/server/http_server.h"

#include <sys/socket.h>

#include <algorithm>
#include <array>
#include <string>

namespace ferrule::server {
namespace {

using namespace std::chrono_literals;
using Clock = std::chrono::steady_clock;

/// With more connections than this beyond the busy ones, the server is crowded.
constexpr std::size_t spare_connections = 512;
/// For the connections that come while the stalled ones have their moment.
constexpr std::size_t overflow_threads = 1024;
constexpr std::size_t resident_threads = 4;

constexpr std::chrono::seconds moment = 1s;
/// Longer than clients keep an idle connection, so that none closes just as it is used.
constexpr std::chrono::seconds idle_timeout = 20s;
constexpr std::chrono::seconds write_timeout = 30s;
constexpr std::chrono::milliseconds linger_time = 100ms;

/// When this thread's connection fell idle, or else when its request began.
thread_local Clock::time_point waiting_since;

/// Closing a socket with unread input resets it, and the client may then lose a refusal.
void linger(httplib::Stream& stream) {
  ::shutdown(stream.socket(), SHUT_WR);
  const Clock::time_point end = Clock::now() + linger_time;
  const auto is_over = [end] { return Clock::now() > end; };
  stream.set_read_interrupt(is_over);
  std::array<char, 16384> unread{};
  while (!is_over() && stream.read(unread.data(), unread.size()) > 0) continue;
}

}  // namespace

HttpServer::HttpServer(const ConnectionLimits& limits) : limits_(limits) {
  new_task_queue = [threads = limits.busy_connections + spare_connections + overflow_threads] {
    return new httplib::ThreadPool(resident_threads, threads);
  };
  set_keep_alive_timeout(idle_timeout.count()).set_keep_alive_max_count(0);
  set_read_timeout(std::max(idle_timeout, limits.arrival_timeout) + moment);
  set_write_timeout(write_timeout);
}

bool HttpServer::has_waited(std::chrono::seconds limit) const {
  const bool is_crowded = open_connections_ > limits_.busy_connections + spare_connections;
  return Clock::now() - waiting_since > (is_crowded || is_stopping() ? moment : limit);
}

bool HttpServer::is_request_overdue() const { return has_waited(limits_.arrival_timeout); }

bool HttpServer::process_and_close_socket(socket_t socket) {
  // In spite of its name, this only wraps a socket in the library's stream.
  httplib::detail::process_client_socket(socket, read_timeout_sec_, 0, write_timeout_sec_, 0, 0,
                                         Clock::now(), [this](httplib::Stream& stream) {
                                           ++open_connections_;
                                           serve_guarded([&] {
                                             serve(stream);
                                             return true;
                                           });
                                           --open_connections_;
                                           linger(stream);
                                           return true;
                                         });
  return httplib::detail::close_socket(socket) == 0;
}

void HttpServer::serve(httplib::Stream& stream) {
  for (bool is_closed = false; !is_closed && !is_stopping();) {
    waiting_since = Clock::now();
    stream.set_max_timeout(0);
    stream.set_read_interrupt([this] { return is_stopping() || has_waited(idle_timeout); });
    if (!stream.is_readable() && !stream.wait_readable()) return;

    waiting_since = Clock::now();
    stream.set_read_interrupt([this] { return is_request_overdue(); });
    // No handler asks for either end's address.
    if (!process_request(stream, "", 0, "", 0, false, is_closed, nullptr)) return;
  }
}

}  // namespace ferrule::server
