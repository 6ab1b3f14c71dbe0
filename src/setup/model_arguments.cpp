#include "cli/model_arguments.h"

#include <utility>

#include "runtime/model_source.h"

namespace ferrule::cli {

ChosenAdapter choose_adapter(const ModelArguments& arguments) {
  if (!arguments.adapter) return {};
  const std::filesystem::path file = runtime::resolve_adapter(*arguments.adapter);
  return {.file = file, .notes = runtime::read_adapter_notes(file)};
}

runtime::PromptOptions choose_prompt(const ModelArguments& arguments, const ChosenAdapter& adapter,
                                     runtime::TaskKind kind) {
  if (!adapter.notes)
    return {.kind = kind, .style = arguments.prompt.value_or(runtime::PromptStyle::schema)};
  return {.kind = runtime::TaskKind::extract,
          .style = arguments.prompt.value_or(adapter.notes->prompt)};
}

runtime::Model load_model(const ModelArguments& arguments, const ChosenAdapter& adapter) {
  return runtime::Model::load(runtime::resolve_model(arguments.name), {.adapter = adapter.file});
}

TaskRequest read_task(const ModelArguments& arguments, const SchemaArgument& schema) {
  ChosenAdapter adapter = choose_adapter(arguments);
  std::optional<LoadedSchema> loaded = find_schema(schema, adapter.notes);
  if (!loaded) throw SchemaError("the adapter remembers no schema, so give one with --schema");
  return {.adapter = std::move(adapter), .schema = *std::move(loaded)};
}

LoadedTask load_task(const ModelArguments& arguments, const TaskRequest& request,
                     runtime::TaskKind kind) {
  const runtime::Model model = load_model(arguments, request.adapter);
  const runtime::Task task(model, request.schema.text.json,
                           {.schema = request.schema.settings,
                            .prompt = choose_prompt(arguments, request.adapter, kind),
                            .decoding = arguments.decoding});
  task.check(arguments.generation);
  warn_of_ignored_keywords(request.schema);
  return {.model = model, .task = task};
}

}  // namespace ferrule::cli
