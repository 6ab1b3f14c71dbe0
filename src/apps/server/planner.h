#pragma once

#include <functional>
#include <vector>

#include "apps/server/cache_scope.h"
#include "apps/server/catalog.h"
#include "apps/server/requests/api_request.h"
#include "apps/server/schema_cache.h"

namespace ferrule::server {

struct SharedPrompt {
  model::Prompt prompt;
  model::Sharing sharing;
};

/// An order in one model's terms.
struct Plan {
  /// Each gets the order's number of choices.
  std::vector<SharedPrompt> prompts{};
  model::ReplyOptions turn{};
};

struct Planner {
  const Catalog& catalog;
  const ServedModel& served;
  SchemaCache& schemas;
  CacheScope scope;
  /// Throws if the client has left.
  std::function<void()> check_wanted;

  /// Compiles its schemas and makes its prompts. Throws ApiError or PromptError.
  [[nodiscard]] Plan plan(const ApiRequest& order) const;
};

}  // namespace ferrule::server
