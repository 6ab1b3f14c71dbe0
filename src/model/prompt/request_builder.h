#pragma once

#include <memory>
#include <optional>

#include "model/backend.h"
#include "model/llama/model.h"

namespace ferrule::model {

/// Turns queries into one model's tokens and masks, so that what is trained is what is deployed. It
/// compiles a schema only when that changes. Use it from one thread at a time.
class RequestBuilder {
 public:
  explicit RequestBuilder(Model model) : model_(std::move(model)) {}

  /// Throws SchemaError, or PromptError if the source is not UTF-8 or has no span for a required
  /// verbatim field.
  [[nodiscard]] Request build(const Query& query);

  /// That of `build`, which throws the same.
  [[nodiscard]] Constraint constraint_for(const Query& query);

  /// For failing before a job starts, with a query that has no source. Throws BudgetError if
  /// `max_tokens` is too small for any text, SchemaError if the schema alone fills the context, and
  /// std::invalid_argument for a bad temperature or top-p.
  void check(const Query& query);

  [[nodiscard]] const Model& model() const { return model_; }

 private:
  const Constraint& compile(const base::Schema& schema);

  Model model_;
  std::optional<base::Schema> schema_;
  std::optional<Constraint> constraint_;
};

}  // namespace ferrule::model
