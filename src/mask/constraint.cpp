#include "ferrule/constraint.h"

#include "mask/sequence.h"

namespace ferrule {

Constraint::Constraint(std::shared_ptr<const mask::Language> language)
    : language_(std::move(language)) {}

Constraint Constraint::json_schema(std::string_view schema, const Vocabulary& vocabulary,
                                   const SchemaOptions& options) {
  return Constraint(std::make_shared<const mask::Language>(
      mask::Language{.index = vocabulary.index_, .graph = schema::compile(schema, options)}));
}

bool Constraint::needs_document() const { return !language_->graph->dependents.empty(); }

Constraint Constraint::for_document(std::string_view document) const {
  if (!needs_document()) return *this;
  return Constraint(std::make_shared<const mask::Language>(mask::Language{
      .index = language_->index,
      .graph = language_->graph,
      .bound = std::make_unique<const schema::BoundGraph>(*language_->graph, document)}));
}

Matcher Constraint::matcher(const MatcherOptions& options) const {
  return Matcher(std::make_unique<mask::Sequence>(
      options.document ? for_document(*options.document).language_ : language_, options));
}

std::size_t Constraint::min_tokens(const ReasoningEnd& reasoning_end) const {
  return mask::Sequence(language_, {.reasoning_end = reasoning_end}).min_tokens();
}

}  // namespace ferrule
