#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

#include "ferrule/errors.h"
#include "ferrule/matcher.h"
#include "ferrule/schema.h"
#include "ferrule/vocabulary.h"

namespace ferrule {

namespace mask {
struct Language;
}

/// A compiled schema for one vocabulary. Copies are cheap. Thread-safe.
class Constraint {
 public:
  /// Compiles JSON text. Throws SchemaError, or its subclass UnsatisfiableError.
  static Constraint json_schema(std::string_view schema, const Vocabulary& vocabulary,
                                const SchemaOptions& options = {});

  /// Whether the schema has verbatim fields. If not, every document is ignored.
  [[nodiscard]] bool needs_document() const;

  /// This schema with its verbatim fields confined to spans of `document`, in place of any earlier
  /// one. Its matchers share one index of the text, and `document` need not outlive the call.
  /// Throws UnsatisfiableError if a required field has no fitting span, SchemaError if what is left
  /// cannot be enforced exactly, and std::invalid_argument if the text is not UTF-8 or too long.
  [[nodiscard]] Constraint for_document(std::string_view document) const;

  /// Throws BudgetError if `options.max_tokens` is below `min_tokens`, what `for_document` throws
  /// for `options.document`, and std::invalid_argument if a document is needed and there is none.
  [[nodiscard]] Matcher matcher(const MatcherOptions& options = {}) const;

  /// The smallest budget that `matcher` takes: the tokens of a shortest valid text, of the end
  /// marker if there is one, and a stop token. With verbatim fields, ask `for_document`'s result.
  [[nodiscard]] std::size_t min_tokens(const ReasoningEnd& reasoning_end = {}) const;

 private:
  explicit Constraint(std::shared_ptr<const mask::Language> language);
  std::shared_ptr<const mask::Language> language_;
};

}  // namespace ferrule
