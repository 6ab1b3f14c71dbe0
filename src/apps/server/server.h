#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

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

/// Serves HTTP until `while_listening`, which is given the port, returns. It then refuses new
/// requests, and waits for those that it has taken. Throws std::runtime_error if it cannot listen.
void serve(Catalog catalog, const ServerOptions& options,
           const std::function<void(int)>& while_listening);

}  // namespace ferrule::server
