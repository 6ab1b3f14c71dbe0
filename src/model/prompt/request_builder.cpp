#include "model/prompt/request_builder.h"

#include "model/decode/sampler.h"
#include "model/errors.h"

namespace ferrule::model {
namespace {

Constraint for_source(const Constraint& constraint, std::string_view source,
                      std::string_view document) {
  try {
    return constraint.for_document(source);
  } catch (const SchemaError& error) {
    if (document.empty()) throw PromptError(error.what());
    return for_source(constraint, document, "");
  }
}

}  // namespace

const Constraint& RequestBuilder::compile(const base::Schema& schema) {
  if (schema_ != schema) {
    constraint_ = schema.compile(model_.vocabulary());
    schema_ = schema;
  }
  return *constraint_;
}

Constraint RequestBuilder::constraint_for(const Query& query) {
  return for_source(compile(query.schema), query.source, query.document);
}

Request RequestBuilder::build(const Query& query) {
  return {.prompt = model_.chat_template().render(query.messages),
          .constraint = constraint_for(query),
          .options = query.options,
          .decoding = query.decoding,
          .schema = query.schema,
          .source = std::string(query.source)};
}

void RequestBuilder::check(const Query& query) {
  const Constraint& constraint = compile(query.schema);
  const GenerationOptions& options = query.options;
  validate(options.sampling);
  const Prompt prompt = model_.chat_template().render(query.messages);
  // The shortest answer with verbatim fields is known only with each text.
  const std::size_t needed =
      constraint.needs_document()
          ? 1
          : skip_reasoning(prompt, model_.tokenizer()).size() + constraint.min_tokens();
  if (prompt.tokens.size() + needed > model_.context_limit()) {
    throw SchemaError("the schema is too long: " +
                      does_not_fit(prompt.tokens.size(), needed, model_.context_limit()));
  }
  if (options.max_tokens && *options.max_tokens < needed)
    throw BudgetError(*options.max_tokens, needed);
}

}  // namespace ferrule::model
