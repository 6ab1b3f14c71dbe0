#include "base/schema.h"

#include <mutex>
#include <utility>

namespace ferrule::base {

struct Schema::State {
  std::string json;
  SchemaSettings settings;
  SchemaOrigin origin;
  SchemaShape shape{json, settings};
  std::mutex inspecting{};
};

Schema::Schema(std::string json, SchemaSettings settings, SchemaOrigin origin)
    : state_(new State{std::move(json), std::move(settings), std::move(origin)}) {}

const std::string& Schema::json() const { return state_->json; }
const SchemaSettings& Schema::settings() const { return state_->settings; }
bool Schema::is_from_shorthand() const { return state_->origin.is_shorthand; }
const SchemaShape& Schema::shape() const { return state_->shape; }

Constraint Schema::compile(const Vocabulary& vocabulary) const {
  return Constraint::json_schema(json(), vocabulary, settings().compile_options());
}

Validator Schema::validator(Style style) const {
  SchemaOptions options = settings().compile_options();
  options.style = style;
  return {json(), options};
}

const SchemaReport& Schema::report() const {
  const std::lock_guard lock(state_->inspecting);
  std::optional<SchemaReport>& report = state_->origin.report;
  if (!report) report = inspect_schema(json(), settings().compile_options());
  return *report;
}

}  // namespace ferrule::base
