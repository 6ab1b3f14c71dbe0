#include "apps/options/model_arguments.h"

#include <utility>

#include "model/model_source.h"

namespace ferrule::options {

ChosenModel choose_model(ModelArguments arguments) {
  if (!arguments.adapter) return {std::move(arguments)};
  const std::filesystem::path file = model::resolve_adapter(*arguments.adapter);
  return {std::move(arguments), file, model::read_adapter_notes(file)};
}

model::PromptOptions ChosenModel::prompt(model::TaskKind kind) const {
  const model::AdapterNotes trained = notes.value_or(model::AdapterNotes{});
  return {.kind = notes ? model::TaskKind::extract : kind,
          .style = arguments.prompt.value_or(trained.prompt),
          .instructions = arguments.instructions.value_or(trained.instructions)};
}

model::Model ChosenModel::load() const {
  return model::Model::load(model::resolve_model(arguments.name),
                            {.adapter = adapter, .max_context = arguments.max_context});
}

model::Result generate(const model::Model& model, model::Request request,
                       const ModelArguments& arguments) {
  request.options.escapes_loops = !arguments.generation.temperature;
  return model::generate(model, std::move(request), arguments.decoder);
}

}  // namespace ferrule::options
