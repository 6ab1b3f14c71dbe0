#include "setup/model_arguments.h"

#include <utility>

#include "runtime/model_source.h"

namespace ferrule::setup {

ChosenAdapter choose_adapter(const ModelArguments& arguments) {
  if (!arguments.adapter) return {};
  const std::filesystem::path file = runtime::resolve_adapter(*arguments.adapter);
  return {.file = file, .notes = runtime::read_adapter_notes(file)};
}

runtime::PromptOptions choose_prompt(const ModelArguments& arguments, const ChosenAdapter& adapter,
                                     runtime::TaskKind kind) {
  const runtime::AdapterNotes notes = adapter.notes.value_or(runtime::AdapterNotes{});
  return {.kind = adapter.notes ? runtime::TaskKind::extract : kind,
          .style = arguments.prompt.value_or(notes.prompt),
          .instructions = arguments.instructions.value_or(notes.instructions)};
}

runtime::Model load_model(const ModelArguments& arguments, const ChosenAdapter& adapter) {
  return runtime::Model::load(runtime::resolve_model(arguments.name), {.adapter = adapter.file});
}

TaskRequest read_task(ChosenAdapter adapter, const SchemaArgument& schema) {
  std::optional<runtime::Schema> loaded = find_schema(schema, adapter.notes);
  if (!loaded && !adapter.file)
    throw SchemaError("there is no schema, and no adapter to remember one");
  if (!loaded) throw SchemaError("the adapter remembers no schema, so give one with --schema");
  return {.adapter = std::move(adapter), .schema = *std::move(loaded)};
}

extract::ExtractorOptions extractor_options(const ModelArguments& arguments,
                                            const ChosenAdapter& adapter) {
  return {.prompt = choose_prompt(arguments, adapter, runtime::TaskKind::extract),
          .decoding = arguments.decoding,
          .generation = arguments.generation,
          .chunk_tokens = arguments.chunk_tokens};
}

runtime::Request request_for(const runtime::Model& model, const runtime::Schema& schema,
                             const runtime::PromptOptions& prompt, std::string_view text,
                             const ModelArguments& arguments) {
  const runtime::Wording wording(schema, prompt);
  runtime::RequestBuilder requests(model);
  runtime::Query query{.schema = schema,
                       .messages = wording.messages(""),
                       .decoding = arguments.decoding,
                       .options = arguments.generation};
  requests.check(query);
  query.messages = wording.messages(text);
  query.source = text;
  return requests.build(query);
}

runtime::Escape generate(const runtime::Model& model, runtime::Request request,
                         const ModelArguments& arguments) {
  const auto run = [&](runtime::Request attempt) {
    return runtime::generate(model, std::move(attempt), arguments.decoder);
  };
  if (arguments.has_temperature) return {run(std::move(request))};
  return runtime::escape_loops(std::move(request), run);
}

}  // namespace ferrule::setup
