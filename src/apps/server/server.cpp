// Each connection has a thread, which reads a request, compiles its schemas and writes its reply.
// Only the engine's thread runs the model.

#include "apps/server/server.h"

#include <cerrno>
#include <cstring>
#include <iostream>
#include <thread>
#include <utility>

#include "apps/server/http_server.h"
#include "apps/server/routes.h"

namespace ferrule::server {
namespace {

using httplib::Request;
using httplib::Response;
using Handling = httplib::Server::HandlerResponse;

/// nginx's code for a client that left. It reaches only the metrics.
constexpr int client_left_status = 499;

void send_error(const ApiError& error, Response& response) {
  response.status = static_cast<int>(error.status());
  response.set_content(error.json(), "application/json");
  if (error.status() == Status::unauthorized) response.set_header("WWW-Authenticate", "Bearer");
  if (error.status() == Status::timed_out) response.set_header("Connection", "close");
  if (error.status() == Status::too_many_requests || error.status() == Status::unavailable) {
    response.set_header("Retry-After", "1");
    response.set_header("Connection", "close");
  }
}

void send_exception(const std::exception_ptr& thrown, Response& response) {
  try {
    std::rethrow_exception(thrown);
  } catch (const ApiError& error) {
    send_error(error, response);
  } catch (const ClientLeft&) {
    response.status = client_left_status;
  } catch (const std::exception& error) {
    // Its message might quote the request, so only the client gets it.
    std::cerr << "ferrule: a request failed with an internal error\n";
    send_error({Status::internal_error, "internal_error", error.what()}, response);
  }
}

/// For the requests that the HTTP library itself refuses.
Handling explain_status(const Request& /*request*/, Response& response) {
  if (!response.body.empty()) return Handling::Unhandled;
  const ApiError error(Status::bad_request, "invalid_http",
                       httplib::status_message(response.status));
  response.set_content(error.json(), "application/json");
  return Handling::Handled;
}

void answer_preflight(const Request& request, const Route& route, Response& response) {
  response.status = httplib::StatusCode::NoContent_204;
  response.set_header("Access-Control-Allow-Methods", route.method);
  response.set_header("Access-Control-Allow-Headers",
                      request.get_header_value("Access-Control-Request-Headers"));
}

/// It listens from its construction on.
class Server {
 public:
  Server(Catalog catalog, const ServerOptions& options)
      : options_(options),
        admission_(capacity()),
        routes_(std::move(catalog), options, admission_, metrics_),
        http_({.busy_connections = capacity(),
               .arrival_timeout = std::chrono::seconds(options.arrival_timeout)}) {
    configure();
    connect_handlers();
    bind();
    listener_ = std::jthread([this] { http_.listen_after_bind(); });
    http_.wait_until_ready();
  }

  Server(const Server&) = delete;
  Server& operator=(const Server&) = delete;

  ~Server() {
    // Stopping first would cut off the streams that have not begun.
    admission_.drain();
    http_.stop();
  }

  [[nodiscard]] int port() const { return port_; }

 private:
  [[nodiscard]] std::size_t capacity() const {
    return options_.decoder.max_sequences + options_.max_queue;
  }

  void configure() {
    // The library's default would let a second server share the port, and half of the requests.
    http_.set_socket_options(
        [](socket_t socket) { httplib::set_socket_opt(socket, SOL_SOCKET, SO_REUSEADDR, 1); });
    http_.set_tcp_nodelay(true);
    http_.set_payload_max_length(options_.max_body_mib << 20);
    http_.set_default_headers({{"X-Content-Type-Options", "nosniff"}});
  }

  void connect_handlers() {
    http_.set_pre_routing_handler(
        [this](const Request& request, Response& response) { return screen(request, response); });
    http_.Post(".*", [this](const Request& request, Response& response,
                            const httplib::ContentReader& reader) {
      routes_.find(request.path)->handle(request, read_body(request, response, reader), response);
    });
    // The library takes a method that it does not know for a malformed request. `screen` answers.
    http_.CustomRoute("QUERY", ".*", [](const Request&, Response&) {});
    http_.set_exception_handler(
        [](const Request&, Response& response, const std::exception_ptr& thrown) {
          send_exception(thrown, response);
        });
    http_.set_error_handler(httplib::Server::HandlerWithResponse(explain_status));
    http_.set_post_routing_handler([this](const Request& request, Response& response) {
      const Route* route = routes_.find(request.path);
      metrics_.count_response(route ? route->name : "other", response.status);
    });
  }

  void bind() {
    const std::string& host = options_.access.host;
    errno = 0;
    port_ = options_.port == 0                        ? http_.bind_to_any_port(host)
            : http_.bind_to_port(host, options_.port) ? options_.port
                                                      : -1;
    if (port_ > 0) return;
    throw std::runtime_error("cannot listen on " + host + ", port " +
                             std::to_string(options_.port) + ": " +
                             (errno == 0 ? "no such address" : std::strerror(errno)));
  }

  /// Runs before any body is read, and answers every request that needs none.
  Handling screen(const Request& request, Response& response) const {
    const auto origin = request.has_header("Origin")
                            ? std::optional(request.get_header_value("Origin"))
                            : std::nullopt;
    options_.access.check_caller(request.get_header_value("Host"), origin);
    if (origin) {
      response.set_header("Access-Control-Allow-Origin", *origin);
      response.set_header("Vary", "Origin");
    }
    const Route* route = routes_.find(request.path);
    if (route != nullptr && origin && request.method == "OPTIONS") {
      answer_preflight(request, *route, response);
      return Handling::Handled;
    }
    if (route == nullptr || route->needs_key)
      options_.access.check_key(request.get_header_value("Authorization"));
    if (route == nullptr)
      throw ApiError(Status::not_found, "unknown_url", "there is nothing at this path");
    if (route->method != (request.method == "HEAD" ? "GET" : request.method)) {
      response.set_header("Allow", route->method == "GET" ? "GET, HEAD" : route->method);
      throw ApiError(Status::method_not_allowed, "method_not_allowed",
                     "this path takes " + route->method);
    }
    if (route->method == "POST") return Handling::Unhandled;
    route->handle(request, "", response);
    return Handling::Handled;
  }

  std::string read_body(const Request& request, const Response& response,
                        const httplib::ContentReader& reader) const {
    if (request.is_multipart_form_data()) throw bad_param("", "must be JSON, and not a form");
    std::string body;
    const auto append = [&](const char* data, std::size_t size) {
      body.append(data, size);
      return true;
    };
    if (reader(append)) return body;
    if (http_.is_request_overdue()) {
      admission_.check_open();
      throw ApiError(Status::timed_out, "request_timeout", "the request took too long to arrive");
    }
    if (response.status != httplib::StatusCode::PayloadTooLarge_413)
      throw bad_param("", "could not be read to its end");
    throw ApiError(
        Status::too_large, "body_too_large",
        "the body is larger than the limit of " + std::to_string(options_.max_body_mib) + " MiB");
  }

  ServerOptions options_;
  Admission admission_;
  Metrics metrics_;
  Routes routes_;
  HttpServer http_;
  int port_ = 0;
  /// Last, so that every connection has ended before the rest goes.
  std::jthread listener_;
};

}  // namespace

void serve(Catalog catalog, const ServerOptions& options,
           const std::function<void(int)>& while_listening) {
  const Server server(std::move(catalog), options);
  while_listening(server.port());
}

}  // namespace ferrule::server
