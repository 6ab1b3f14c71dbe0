#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "apps/server/catalog.h"
#include "apps/server/exchange.h"
#include "apps/server/replies/reply_format.h"
#include "apps/server/schema_cache.h"

namespace ferrule::server {

/// One of OpenAI's APIs.
struct Api {
  ApiRequest (*read)(const base::Json& body);
  std::unique_ptr<ReplyFormat> (*format)(const ReplyContext& context);
};

/// A request that has been checked and queued, so that only the model can still fail it. It knows
/// nothing of sockets, and throws ApiError or ClientLeft.
class Generation {
 public:
  Generation(const Api& api, std::string_view body, const Catalog& catalog, SchemaCache& schemas,
             std::unique_ptr<Exchange> exchange);

  [[nodiscard]] bool is_streamed() const { return is_streamed_; }
  /// Sends server-sent events, errors included, until the reply ends. `send` may throw ClientLeft.
  void stream(const std::function<void(std::string_view)>& send);
  std::string whole();

 private:
  std::string next_events();

  std::unique_ptr<Exchange> exchange_;
  std::unique_ptr<ReplyFormat> format_;
  bool is_streamed_ = false;
};

}  // namespace ferrule::server
