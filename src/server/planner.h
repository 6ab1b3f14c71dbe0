#pragma once

#include <functional>
#include <string>
#include <string_view>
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

/// Throws ApiError, having tokenized little more than a context's worth of `text`, if it cannot
/// fit.
void refuse_if_far_too_long(std::string_view text, const runtime::Model& model,
                            const std::string& param);

}  // namespace ferrule::server
