#pragma once

#include <functional>
#include <vector>

#include "server/cache_scope.h"
#include "server/catalog.h"
#include "server/requests/order.h"
#include "server/schema_cache.h"

namespace ferrule::server {

struct SharedPrompt {
  runtime::Prompt prompt;
  runtime::Sharing sharing;
};

/// An order in one model's terms.
struct Plan {
  /// Each gets the order's number of choices.
  std::vector<SharedPrompt> prompts{};
  chat::TurnOptions turn{};
};

struct Planner {
  const ServedModel& served;
  const RequestDefaults& defaults;
  SchemaCache& schemas;
  CacheScope scope;
  std::size_t cache_step;
  /// Throws if the client has left.
  std::function<void()> check_wanted;

  /// Compiles its schemas and makes its prompts. Throws ApiError or PromptError.
  [[nodiscard]] Plan plan(const Order& order) const;
};

}  // namespace ferrule::server
