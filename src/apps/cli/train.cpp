#include <iostream>

#include "apps/cli/tuning_commands.h"
#include "apps/options/label_arguments.h"
#include "tuning/eval/summary.h"

namespace ferrule::cli {
namespace {

/// Of a dataset's development split. Each is read several times.
constexpr std::size_t default_dev_records = 100;

std::vector<labels::Label> load_dev(const TrainArguments& arguments,
                                    const labels::SchemaDefaults& schema) {
  if (arguments.dev)
    return options::load_labels({*arguments.dev, "dev", SIZE_MAX, arguments.columns}, schema);
  if (!labels::is_dataset_folder(arguments.records)) return {};
  std::vector<labels::Record> dev = labels::read_split(arguments.records, "dev", arguments.columns);
  dev.resize(std::min({dev.size(), default_dev_records, arguments.limit}));
  return labels::check_labels(dev, schema);
}

}  // namespace

Exit run_train(const TrainArguments& arguments) {
  const labels::SchemaDefaults schema =
      options::fallback_schema(arguments.schema, options::find_schema(arguments.schema));
  const std::vector<labels::Label> labels = options::load_labels(
      {arguments.records, "train", arguments.limit, arguments.columns}, schema);
  const std::vector<labels::Label> dev = load_dev(arguments, schema);

  const train::Base base(arguments.model);
  // The GGUF is let go before training needs the memory.
  const train::Plan plan = train::make_plan(base, model::Model::load(base.weights.gguf),
                                            {labels, dev}, arguments.settings);
  if (train::is_trained(plan, arguments.folder)) std::cerr << "This adapter is already trained\n";
  const base::JsonValue log = train::train(base, plan, arguments.folder, arguments.resources,
                                           policy_for(arguments.overwrite));

  if (const auto evaluations = log["evaluations"].items(); !evaluations.empty()) {
    const auto loss = [&](const char* key) {
      return eval::format_number(evaluations.back()[key].number(), false);
    };
    std::cerr << "Development loss: " << loss("structure_loss") << " on structure, "
              << loss("value_loss") << " on values\n";
  }
  std::cerr << "Use the adapter with --adapter " << arguments.folder.string() << '\n';
  return Exit::ok;
}

}  // namespace ferrule::cli
