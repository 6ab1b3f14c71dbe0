#include "apps/options/task.h"

#include <utility>

#include "model/llama/local_backend.h"

namespace ferrule::options {

Task read_task(ChosenModel model, const SchemaArgument& schema, model::TaskKind kind) {
  std::optional<base::Schema> found = find_schema(schema, model.notes);
  if (!found) {
    throw SchemaError(model.adapter ? "the adapter remembers no schema, so give one with --schema"
                                    : "there is no schema, and no adapter to remember one");
  }
  model::PromptOptions prompt = model.prompt(kind);
  return {std::move(model), *std::move(found), std::move(prompt)};
}

CheckedExtractor make_extractor(const Task& task, const model::Model& model) {
  const ModelArguments& arguments = task.model.arguments;
  const extract::ExtractorOptions options{.prompt = task.prompt,
                                          .decoding = arguments.decoding,
                                          .generation = arguments.generation.options(),
                                          .chunk_tokens = arguments.chunk_tokens};
  CheckedExtractor checked{std::make_shared<const extract::Extractor>(task.schema, options),
                           model::RequestBuilder(model)};
  checked.requests.check(checked.extractor->query(""));
  warn_of_ignored_keywords(task.schema);
  return checked;
}

Extraction start_extraction(const Task& task, const model::Model& model) {
  auto [extractor, requests] = make_extractor(task, model);
  auto backend = std::make_unique<model::LocalBackend>(requests, task.model.arguments.decoder);
  return {std::move(extractor), extract::Pipeline(std::move(backend))};
}

model::Request make_request(const Task& task, const model::Model& model, std::string_view text) {
  const model::PromptBuilder prompts(task.schema, task.prompt);
  model::RequestBuilder requests(model);
  model::Query query{.schema = task.schema,
                     .messages = prompts.messages(""),
                     .decoding = task.model.arguments.decoding,
                     .options = task.model.arguments.generation.options()};
  requests.check(query);
  warn_of_ignored_keywords(task.schema);
  query.messages = prompts.messages(text);
  query.source = text;
  return requests.build(query);
}

}  // namespace ferrule::options
