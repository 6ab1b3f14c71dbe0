#pragma once

#include <functional>
#include <vector>

#include "server/catalog.h"
#include "server/requests/order.h"
#include "server/schema_cache.h"

namespace ferrule::server {

/// An order in one model's terms.
struct Plan {
  /// Each gets the order's number of choices.
  std::vector<runtime::Prompt> prompts{};
  chat::TurnOptions turn{};
};

struct Planner {
  const ServedModel& served;
  const RequestDefaults& defaults;
  SchemaCache& schemas;
  /// Throws if the client has left.
  std::function<void()> check_wanted;

  /// Compiles its schemas and makes its prompts. Throws ApiError or PromptError.
  [[nodiscard]] Plan plan(const Order& order) const;
};

}  // namespace ferrule::server
