#include "apps/server/catalog.h"

#include <algorithm>

#include "apps/server/api_error.h"

namespace ferrule::server {

std::size_t Catalog::find_model(const std::optional<std::string>& name) const {
  if (models.size() == 1) return 0;
  const auto found = std::ranges::find(models, name.value_or(""), &ServedModel::name);
  if (found != models.end()) return found - models.begin();
  std::string names;
  for (const ServedModel& served : models)
    names.append(names.empty() ? "" : ", ").append(served.name);
  if (!name)
    throw bad_param("model", "is required, and is one of " + names, "missing_required_parameter");
  throw ApiError(Status::not_found, "model_not_found", "model: must be one of " + names, "model");
}

}  // namespace ferrule::server
