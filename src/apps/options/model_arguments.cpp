#include "apps/options/model_arguments.h"

#include <utility>

#include "model/model_source.h"

namespace ferrule::options {

ChosenAdapter choose_adapter(const ModelArguments& arguments) {
  if (!arguments.adapter) return {};
  const std::filesystem::path file = model::resolve_adapter(*arguments.adapter);
  return {.file = file, .notes = model::read_adapter_notes(file)};
}

model::PromptOptions choose_prompt(const ModelArguments& arguments, const ChosenAdapter& adapter,
                                   model::TaskKind kind) {
  const model::AdapterNotes notes = adapter.notes.value_or(model::AdapterNotes{});
  return {.kind = adapter.notes ? model::TaskKind::extract : kind,
          .style = arguments.prompt.value_or(notes.prompt),
          .instructions = arguments.instructions.value_or(notes.instructions)};
}

model::Model load_model(const ModelArguments& arguments, const ChosenAdapter& adapter) {
  return model::Model::load(model::resolve_model(arguments.name), {.adapter = adapter.file});
}

TaskRequest read_task(ChosenAdapter adapter, const SchemaArgument& schema) {
  std::optional<base::Schema> loaded = find_schema(schema, adapter.notes);
  if (!loaded && !adapter.file)
    throw SchemaError("there is no schema, and no adapter to remember one");
  if (!loaded) throw SchemaError("the adapter remembers no schema, so give one with --schema");
  return {.adapter = std::move(adapter), .schema = *std::move(loaded)};
}

extract::ExtractorOptions extractor_options(const ModelArguments& arguments,
                                            const ChosenAdapter& adapter) {
  return {.prompt = choose_prompt(arguments, adapter, model::TaskKind::extract),
          .decoding = arguments.decoding,
          .generation = arguments.generation,
          .chunk_tokens = arguments.chunk_tokens};
}

model::Request request_for(const model::Model& model, const base::Schema& schema,
                           const model::PromptOptions& prompt, std::string_view text,
                           const ModelArguments& arguments) {
  const model::PromptBuilder wording(schema, prompt);
  model::RequestBuilder requests(model);
  model::Query query{.schema = schema,
                     .messages = wording.messages(""),
                     .decoding = arguments.decoding,
                     .options = arguments.generation};
  requests.check(query);
  query.messages = wording.messages(text);
  query.source = text;
  return requests.build(query);
}

model::Result generate(const model::Model& model, model::Request request,
                       const ModelArguments& arguments) {
  request.options.escapes_loops = !arguments.has_temperature;
  return model::generate(model, std::move(request), arguments.decoder);
}

}  // namespace ferrule::options
