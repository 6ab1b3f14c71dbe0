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
  std::optional<LoadedSchema> loaded = find_schema(schema, adapter.notes);
  if (!loaded && !adapter.file)
    throw SchemaError("there is no schema, and no adapter to remember one");
  if (!loaded) throw SchemaError("the adapter remembers no schema, so give one with --schema");
  return {.adapter = std::move(adapter), .schema = *std::move(loaded)};
}

runtime::TaskOptions task_options(const ModelArguments& arguments, const TaskRequest& request,
                                  runtime::TaskKind kind) {
  return {.schema = request.schema.settings,
          .prompt = choose_prompt(arguments, request.adapter, kind),
          .decoding = arguments.decoding};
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
