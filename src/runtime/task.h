#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

#include "ferrule/constraint.h"
#include "runtime/chat_template.h"
#include "runtime/model.h"
#include "runtime/request.h"
#include "runtime/schema_settings.h"
#include "runtime/wording.h"

namespace ferrule::runtime {

struct TaskOptions {
  SchemaSettings schema{};
  PromptOptions prompt{};
  Decoding decoding = Decoding::mask;
};

/// The one policy for prompts and masks, so that what is trained and scored is what is deployed.
/// Thread-safe.
class Task {
 public:
  /// `schema` is JSON text, compiled in `Style::declared`. Throws SchemaError.
  Task(const Model& model, std::string_view schema, const TaskOptions& options = {});

  /// Throws BudgetError if `options.max_tokens` is too small for any text, SchemaError if the
  /// schema alone fills the model's context, and std::invalid_argument for a bad temperature or
  /// top-p. Call it to fail before a job starts.
  void check(const GenerationOptions& options) const;

  /// The same task, whose verbatim fields copy from `document` whatever part of it a prompt shows.
  /// Throws PromptError if it has no span for one that is required.
  [[nodiscard]] Task for_document(std::string_view document) const;

  /// Verbatim fields copy from `text`, unless the task is for a document. Throws PromptError as
  /// `for_document` does, and if `text` is not UTF-8.
  [[nodiscard]] Request request(std::string_view text, const GenerationOptions& options = {}) const;

 private:
  [[nodiscard]] Constraint constraint_for(std::string_view text) const;

  ChatTemplate chat_template_;
  Constraint constraint_;
  Wording wording_;
  Decoding decoding_;
  std::shared_ptr<const Outline> outline_;
  std::size_t context_limit_;
  bool has_document_ = false;
};

}  // namespace ferrule::runtime
