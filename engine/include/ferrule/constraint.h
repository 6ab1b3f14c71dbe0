#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <string>
#include <string_view>

#include "ferrule/errors.h"
#include "ferrule/grammar.h"
#include "ferrule/matcher.h"
#include "ferrule/schema.h"
#include "ferrule/vocabulary.h"

namespace ferrule {

namespace grammar {
struct Grammar;
}

namespace mask {
class GrammarSource;
class JsonLanguage;
class Language;
}  // namespace mask

/// A compiled schema or grammar for one vocabulary. Copies are cheap. Thread-safe.
class Constraint {
 public:
  /// Compiles JSON text. Throws SchemaError, or its subclass UnsatisfiableError.
  static Constraint json_schema(std::string_view schema, const Vocabulary& vocabulary,
                                const SchemaOptions& options = {});

  /// These three allow plain text, and throw the same errors. An ECMA-262 pattern must match the
  /// whole output. Of `options`, it takes only `watch_work`.
  static Constraint regex(std::string_view pattern, const Vocabulary& vocabulary,
                          const GrammarOptions& options = {});
  static Constraint choice(std::span<const std::string> texts, const Vocabulary& vocabulary);
  /// A context-free grammar in GBNF or Lark. Errors in it give a line and a column.
  static Constraint grammar(std::string_view text, const Vocabulary& vocabulary,
                            const GrammarOptions& options = {});

  /// Whether it came from `json_schema`. Only then do its matchers give pointers.
  [[nodiscard]] bool is_json() const { return json_ != nullptr; }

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
  explicit Constraint(std::shared_ptr<const mask::JsonLanguage> json);
  Constraint(std::unique_ptr<const ferrule::grammar::Grammar> grammar,
             const Vocabulary& vocabulary);
  [[nodiscard]] std::shared_ptr<const mask::Language> language() const;

  /// One of these is set.
  std::shared_ptr<const mask::JsonLanguage> json_;
  std::shared_ptr<const mask::GrammarSource> grammar_;
};

}  // namespace ferrule
