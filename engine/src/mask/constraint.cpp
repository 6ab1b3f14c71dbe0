#include "ferrule/constraint.h"

#include "mask/grammar_language.h"
#include "mask/json_language.h"
#include "mask/sequence.h"

namespace ferrule {

Constraint::Constraint(std::shared_ptr<const mask::JsonLanguage> json) : json_(std::move(json)) {}

Constraint::Constraint(std::unique_ptr<const grammar::Grammar> grammar,
                       const Vocabulary& vocabulary)
    : grammar_(std::make_shared<const mask::GrammarSource>(vocabulary.index_, std::move(grammar))) {
}

Constraint Constraint::json_schema(std::string_view schema, const Vocabulary& vocabulary,
                                   const SchemaOptions& options) {
  return Constraint(std::make_shared<const mask::JsonLanguage>(vocabulary.index_,
                                                               schema::compile(schema, options)));
}

Constraint Constraint::regex(std::string_view pattern, const Vocabulary& vocabulary,
                             const GrammarOptions& options) {
  return {grammar::compile_regex(pattern, options.schemas), vocabulary};
}

Constraint Constraint::choice(std::span<const std::string> texts, const Vocabulary& vocabulary) {
  return {grammar::compile_choice(texts, {}), vocabulary};
}

Constraint Constraint::grammar(std::string_view text, const Vocabulary& vocabulary,
                               const GrammarOptions& options) {
  return {grammar::compile_grammar(text, options), vocabulary};
}

std::shared_ptr<const mask::Language> Constraint::language() const {
  return json_ ? json_ : grammar_->language();
}

bool Constraint::needs_document() const { return json_ && json_->needs_document(); }

Constraint Constraint::for_document(std::string_view document) const {
  if (!needs_document()) return *this;
  return Constraint(std::make_shared<const mask::JsonLanguage>(*json_, document));
}

Matcher Constraint::matcher(const MatcherOptions& options) const {
  return Matcher(std::make_unique<mask::Sequence>(
      options.document ? for_document(*options.document).language() : language(), options));
}

std::size_t Constraint::min_tokens(const ReasoningEnd& reasoning_end) const {
  return mask::Sequence(language(), {.reasoning_end = reasoning_end}).min_tokens();
}

}  // namespace ferrule
