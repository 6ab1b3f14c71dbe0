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

/// A request in one model's terms.
struct Plan {
  /// Each gets the request's number of choices.
  std::vector<SharedPrompt> prompts{};
  model::ReplyOptions reply{};
};

struct Planner {
  const Catalog& catalog;
  const ServedModel& served;
  SchemaCache& schemas;
  CacheScope scope;
  /// Throws if the client has left.
  std::function<void()> check_wanted;

  /// Compiles its schemas and makes its prompts. Throws ApiError or PromptError.
  [[nodiscard]] Plan plan(const ApiRequest& request) const;
};

}  // namespace ferrule::server
