#include <algorithm>
#include <set>
#include <utility>

#include "apps/cli/serve.h"
#include "model/model_source.h"

namespace ferrule::cli {
namespace {

namespace fs = std::filesystem;

struct NamedAdapter {
  std::string name;
  bool was_named;
  options::ChosenAdapter chosen;
};

struct NamedTask {
  std::string name;
  /// An index into the catalog's models.
  std::size_t model;
  options::TaskRequest request;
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

std::vector<NamedAdapter> read_adapters(const std::vector<std::string>& given,
                                        const std::string& model_name) {
  std::vector<NamedAdapter> adapters;
  std::set names{model_name};
  for (const std::string& text : given) {
    const std::size_t equals = fs::exists(text) ? std::string::npos : text.find('=');
    const bool was_named = equals != std::string::npos && equals > 0;
    const std::string path = was_named ? text.substr(equals + 1) : text;
    adapters.push_back({was_named ? text.substr(0, equals) : public_name(path), was_named,
                        options::choose_adapter({.adapter = path})});
    if (!names.insert(adapters.back().name).second) {
      throw std::invalid_argument("two models are named " + adapters.back().name +
                                  ": use --adapter NAME=PATH");
    }
  }
  return adapters;
}

/// A task runs on the adapter of its name or else, as other commands do, on a lone `--adapter
/// PATH`.
NamedTask read_task(const std::string& text, const std::vector<NamedAdapter>& adapters,
                    options::SchemaArgument schema) {
  const std::size_t equals = text.find('=');
  const std::string name = text.substr(0, equals);
  if (!is_plain_name(name))
    throw std::invalid_argument(
        "--task takes NAME=SCHEMA, with a name of letters, digits, _ and -, not " + text);
  if (equals != std::string::npos) schema.source = text.substr(equals + 1);
  auto adapter = std::ranges::find(adapters, name, &NamedAdapter::name);
  if (adapters.size() == 1 && !adapters.front().was_named) adapter = adapters.begin();
  const bool is_adapted = adapter != adapters.end();
  const bool remembers_one =
      is_adapted && adapter->chosen.notes && !adapter->chosen.notes->schema.empty();
  if (!schema.source && !remembers_one) {
    throw std::invalid_argument("the task " + name + " needs a schema: --task " + name + "=SCHEMA");
  }
  try {
    return {name, is_adapted ? 1 + static_cast<std::size_t>(adapter - adapters.begin()) : 0,
            options::read_task(is_adapted ? adapter->chosen : options::ChosenAdapter{}, schema)};
  } catch (const SchemaError& error) {
    throw SchemaError("the task " + name + ": " + error.what());
  }
}

server::ServedTask serve_task(const NamedTask& task, const model::Model& model,
                              const options::ModelArguments& arguments) {
  options::warn_of_ignored_keywords(task.request.schema);
  const auto extractor = std::make_shared<const extract::Extractor>(
      task.request.schema, options::extractor_options(arguments, task.request.adapter));
  model::RequestBuilder requests(model);
  requests.check(extractor->query(""));
  return {.name = task.name, .model = task.model, .extractor = extractor, .requests = requests};
}

server::RequestDefaults defaults_of(const ServeArguments& arguments) {
  const model::GenerationOptions& generation = arguments.model.generation;
  return {.max_tokens = generation.max_tokens,
          .temperature = arguments.model.has_temperature
                             ? std::optional(generation.sampling.temperature)
                             : std::nullopt,
          .top_p = generation.sampling.top_p,
          .seed = generation.sampling.seed,
          .key_order = arguments.schemas.key_order,
          .dialect = arguments.schemas.dialect};
}

}  // namespace

server::Catalog load_catalog(const ServeArguments& arguments) {
  const std::string name = arguments.served_name.value_or(public_name(arguments.model.name));
  const std::vector<NamedAdapter> adapters = read_adapters(arguments.adapters, name);
  std::vector<NamedTask> tasks;
  for (const std::string& text : arguments.tasks) {
    tasks.push_back(read_task(text, adapters, arguments.schemas));
    if (std::ranges::count(tasks, tasks.back().name, &NamedTask::name) > 1)
      throw std::invalid_argument("two tasks are named " + tasks.back().name);
  }

  const auto model = model::Model::load(model::resolve_model(arguments.model.name),
                                        {.max_context = arguments.max_context});
  server::Catalog catalog{.models = {{.name = name, .model = model}},
                          .defaults = defaults_of(arguments),
                          .cache_step = arguments.cache_step};
  for (const NamedAdapter& adapter : adapters) {
    catalog.models.push_back({.name = adapter.name,
                              .model = model.with_adapter(*adapter.chosen.file),
                              .notes = adapter.chosen.notes});
  }
  for (const NamedTask& task : tasks)
    catalog.tasks.push_back(serve_task(task, catalog.models[task.model].model, arguments.model));
  return catalog;
}

}  // namespace ferrule::cli
