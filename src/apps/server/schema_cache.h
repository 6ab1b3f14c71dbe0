#pragma once

#include <cstddef>
#include <functional>
#include <mutex>
#include <optional>
#include <string>

#include "apps/server/cache_scope.h"
#include "base/schema.h"
#include "ferrule/constraint.h"
#include "model/prompt/text_format.h"
#include "support/shared_cache.h"

namespace ferrule::server {

/// Compiles requests' schemas on the caller's thread, and remembers the outcomes for each scope,
/// since a quick answer would show that a schema is known. Long compilations take turns, which
/// bounds their memory and leaves the model its cores. Short ones never wait.
class SchemaCache {
 public:
  explicit SchemaCache(Vocabulary vocabulary);

  /// Throws SchemaError. A long compilation calls `check_wanted` now and then, which may throw.
  Constraint compile(const base::Schema& schema, const CacheScope& scope,
                     const std::function<void()>& check_wanted);
  Constraint compile(const model::TextFormat& format, const base::SchemaSettings& settings,
                     const CacheScope& scope, const std::function<void()>& check_wanted);

 private:
  using Compiler = std::function<Constraint(const SchemaOptions&)>;

  struct Outcome {
    std::optional<Constraint> constraint{};
    std::string refusal{};
    bool is_unsatisfiable = false;
    std::size_t estimated_bytes = 0;

    [[nodiscard]] std::size_t bytes() const { return estimated_bytes; }
  };

  Constraint get(const std::string& source, const base::SchemaSettings& settings,
                 const Compiler& compile, const std::function<void()>& check_wanted);
  Outcome compile_in_turn(const Compiler& compile, SchemaOptions options,
                          const std::function<void()>& check_wanted);

  Vocabulary vocabulary_;
  support::SharedCache<std::string, Outcome> outcomes_;
  std::mutex long_turn_;
};

}  // namespace ferrule::server
