#include "apps/cli/serve_catalog.h"

#include <algorithm>
#include <utility>

namespace ferrule::cli {
namespace {

namespace fs = std::filesystem;

struct NamedModel {
  std::string name;
  options::ChosenModel chosen;
  /// Whether it was given as `--adapter PATH`, with no name.
  bool is_bare_adapter = false;
};

struct NamedTask {
  std::string name;
  /// An index into the catalog's models.
  std::size_t model;
  options::Task task;
};

bool is_plain_name(std::string_view name) {
  return !name.empty() && std::ranges::all_of(name, [](unsigned char c) {
    return std::isalnum(c) != 0 || c == '_' || c == '-';
  });
}

/// Clients see it, so it holds no more of a path than the last part.
std::string public_name(const std::string& source) {
  if (!fs::exists(source)) return source;
  fs::path path = fs::absolute(source).lexically_normal();
  if (!path.has_filename()) path = path.parent_path();
  return (path.extension() == ".gguf" ? path.stem() : path.filename()).string();
}

/// The base model, and then its adapters.
std::vector<NamedModel> read_models(const CatalogArguments& arguments) {
  const options::ChosenModel base = options::choose_model(arguments.model);
  std::vector<NamedModel> models{
      {arguments.served_name.value_or(public_name(base.arguments.name)), base}};
  for (const std::string& text : arguments.adapters) {
    const std::size_t equals = fs::exists(text) ? std::string::npos : text.find('=');
    const bool is_bare = equals == std::string::npos || equals == 0;
    options::ModelArguments adapted = base.arguments;
    adapted.adapter = is_bare ? text : text.substr(equals + 1);
    const std::string name = is_bare ? public_name(text) : text.substr(0, equals);
    models.push_back({name, options::choose_model(adapted), is_bare});
    if (std::ranges::count(models, name, &NamedModel::name) > 1)
      throw std::invalid_argument("two models are named " + name + ": use --adapter NAME=PATH");
  }
  return models;
}

/// A task runs on the adapter of its name or else, as other commands do, on a lone `--adapter
/// PATH`.
std::size_t model_for(const std::string& task, const std::vector<NamedModel>& models) {
  if (models.size() == 2 && models.back().is_bare_adapter) return 1;
  const auto named = std::ranges::find(models, task, &NamedModel::name);
  return named == models.end() ? 0 : named - models.begin();
}

NamedTask read_task(const std::string& text, const std::vector<NamedModel>& models,
                    options::SchemaArgument schema) {
  const std::size_t equals = text.find('=');
  const std::string name = text.substr(0, equals);
  if (!is_plain_name(name))
    throw std::invalid_argument(
        "--task takes NAME=SCHEMA, with a name of letters, digits, _ and -, not " + text);
  if (equals != std::string::npos) schema.source = text.substr(equals + 1);
  const std::size_t index = model_for(name, models);
  const options::ChosenModel& chosen = models[index].chosen;
  if (!schema.source && (!chosen.notes || chosen.notes->schema.empty()))
    throw std::invalid_argument("the task " + name + " needs a schema: --task " + name + "=SCHEMA");
  try {
    return {name, index, options::read_task(chosen, schema, model::TaskKind::extract)};
  } catch (const SchemaError& error) {
    throw SchemaError("the task " + name + ": " + error.what());
  }
}

}  // namespace

server::Catalog load_catalog(const CatalogArguments& arguments) {
  const std::vector<NamedModel> models = read_models(arguments);
  std::vector<NamedTask> tasks;
  for (const std::string& text : arguments.tasks) {
    tasks.push_back(read_task(text, models, arguments.schemas));
    if (std::ranges::count(tasks, tasks.back().name, &NamedTask::name) > 1)
      throw std::invalid_argument("two tasks are named " + tasks.back().name);
  }

  const model::Model base = models.front().chosen.load();
  server::Catalog catalog{.defaults = arguments.model.generation,
                          .schema_settings = arguments.schemas.settings(),
                          .cache_step = arguments.cache_step};
  for (const auto& [name, chosen, is_bare_adapter] : models) {
    catalog.models.push_back(
        {name, chosen.adapter ? base.with_adapter(*chosen.adapter) : base, chosen.notes});
  }
  for (const auto& [name, index, task] : tasks)
    catalog.tasks.push_back(
        {name, index, options::make_extractor(task, catalog.models[index].model)});
  return catalog;
}

}  // namespace ferrule::cli
