#include "runtime/task.h"

#include "runtime/errors.h"
#include "runtime/outline.h"
#include "runtime/sampler.h"

namespace ferrule::runtime {

Task::Task(const Model& model, std::string_view schema, const TaskOptions& options)
    : chat_template_(model.chat_template()),
      constraint_(
          Constraint::json_schema(schema, model.vocabulary(), options.schema.compile_options())),
      wording_(schema, options.schema, options.prompt),
      decoding_(options.decoding),
      context_limit_(model.context_limit()) {
  if (decoding_ == Decoding::key_by_key) {
    outline_ = std::make_shared<const Outline>(schema, options.schema);
  }
}

void Task::check(const GenerationOptions& options) const {
  validate(options.sampling);
  const Prompt prompt = chat_template_.render(wording_.messages(""));
  const bool must_reason = prompt.reasoning_start.empty();
  // The shortest answer with verbatim fields is known only with each text.
  const std::size_t needed =
      constraint_.needs_document()
          ? 1
          : constraint_.min_tokens(must_reason ? prompt.reasoning_end : ReasoningEnd{});
  if (prompt.tokens.size() + needed > context_limit_) {
    throw SchemaError("the schema is too long: " +
                      does_not_fit(prompt.tokens.size(), needed, context_limit_));
  }
  if (options.max_tokens && *options.max_tokens < needed)
    throw BudgetError(*options.max_tokens, needed);
}

Constraint Task::constraint_for(std::string_view text) const {
  try {
    return constraint_.for_document(text);
  } catch (const SchemaError& error) {
    throw PromptError(error.what());
  }
}

Task Task::for_document(std::string_view document) const {
  Task task = *this;
  task.constraint_ = constraint_for(document);
  task.has_document_ = true;
  return task;
}

Request Task::request(std::string_view text, const GenerationOptions& options) const {
  return {.prompt = chat_template_.render(wording_.messages(text)),
          .constraint = has_document_ ? constraint_ : constraint_for(text),
          .options = options,
          .decoding = decoding_,
          .outline = outline_,
          .source = std::string(text)};
}

}  // namespace ferrule::runtime
