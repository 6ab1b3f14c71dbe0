#include "apps/server/schema_cache.h"

#include <malloc.h>

#include <utility>

#include "base/json_value.h"
#include "model/names.h"

namespace ferrule::server {
namespace {

constexpr std::size_t cache_bytes = std::size_t{64} << 20;
/// Some tens of milliseconds.
constexpr std::uint64_t short_work = 2'000'000;
/// What a constraint holds however little work it took.
constexpr std::size_t least_bytes = std::size_t{64} << 10;
/// What a grammar typically comes to hold, since it keeps its own masks.
constexpr std::size_t grammar_bytes = std::size_t{6} << 20;

std::string key_of(const std::string& schema, const base::SchemaSettings& settings) {
  std::string key =
      name_in(model::key_orders, settings.key_order) + name_in(model::dialects, settings.dialect);
  // JSON text holds no NUL.
  for (const auto& [uri, json] : settings.referenced)
    key.append(1, '\0').append(uri).append(1, '\0').append(json);
  return key.append(1, '\0').append(schema);
}

}  // namespace

SchemaCache::SchemaCache(Vocabulary vocabulary)
    : vocabulary_(std::move(vocabulary)), outcomes_(cache_bytes) {}

Constraint SchemaCache::compile(const base::Schema& schema, const CacheScope& scope,
                                const std::function<void()>& check_wanted) {
  const auto compile = [&](const SchemaOptions& options) {
    return Constraint::json_schema(schema.json(), vocabulary_, options);
  };
  return get(scope.name() + " schema " + schema.json(), schema.settings(), compile, check_wanted);
}

Constraint SchemaCache::compile(const model::TextFormat& format,
                                const base::SchemaSettings& settings, const CacheScope& scope,
                                const std::function<void()>& check_wanted) {
  std::string source = scope.name() + " " + std::to_string(static_cast<int>(format.kind));
  for (const std::string& text : format.texts) source += base::json_string(text);
  return get(
      source, settings,
      [&](const SchemaOptions& options) { return format.compile(vocabulary_, options); },
      check_wanted);
}

Constraint SchemaCache::get(const std::string& source, const base::SchemaSettings& settings,
                            const Compiler& compile, const std::function<void()>& check_wanted) {
  const auto outcome = outcomes_.get(key_of(source, settings), [&] {
    return std::make_shared<const Outcome>(
        compile_in_turn(compile, settings.compile_options(), check_wanted));
  });
  if (outcome->is_unsatisfiable) throw UnsatisfiableError(outcome->refusal);
  if (!outcome->constraint) throw SchemaError(outcome->refusal);
  return *outcome->constraint;
}

SchemaCache::Outcome SchemaCache::compile_in_turn(const Compiler& compile, SchemaOptions options,
                                                  const std::function<void()>& check_wanted) {
  std::uint64_t work = 0;
  std::unique_lock turn(long_turn_, std::defer_lock);
  options.watch_work = [&](std::uint64_t units) {
    work += units;
    if (work <= short_work) return;
    if (!turn.owns_lock()) turn.lock();
    check_wanted();
  };
  Outcome outcome;
  try {
    outcome.constraint = compile(options);
    outcome.estimated_bytes =
        (outcome.constraint->is_json() ? least_bytes : grammar_bytes) + 4 * work;
  } catch (const SchemaError& error) {
    outcome.refusal = error.what();
    outcome.is_unsatisfiable = dynamic_cast<const UnsatisfiableError*>(&error) != nullptr;
    outcome.estimated_bytes = outcome.refusal.size();
  }
  // Otherwise every thread's heap would come to keep as much as the longest compilation used.
  if (turn.owns_lock()) malloc_trim(0);
  return outcome;
}

}  // namespace ferrule::server
