#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "apps/server/access.h"
#include "apps/server/catalog.h"
#include "model/decode/decoder.h"

namespace ferrule::server {

struct ServerOptions {
  Access access{};
  /// Zero takes a free one.
  std::uint16_t port = 8080;
  std::size_t max_body_mib = 4;
  /// The most seconds from a request's first byte to its last.
  std::size_t arrival_timeout = 30;
  /// How many replies may wait, beyond those that run at once.
  std::size_t max_queue = 64;
  model::DecoderOptions decoder{};
};

/// Serves HTTP from its construction on. Its destruction refuses new requests, and waits for those
/// that it has taken.
class Server {
 public:
  /// Throws std::runtime_error if it cannot listen.
  Server(Catalog catalog, const ServerOptions& options);
  ~Server();

  [[nodiscard]] int port() const;

 private:
  class State;
  std::unique_ptr<State> state_;
};

}  // namespace ferrule::server
