#include <iostream>

#include "cli/tuning_commands.h"
#include "eval/summary.h"
#include "setup/label_arguments.h"

namespace ferrule::cli {
namespace {

/// Of a dataset's development split. Each is read several times.
constexpr std::size_t default_dev_records = 100;

std::vector<eval::Label> load_dev(const TrainArguments& arguments,
                                  const eval::SchemaDefaults& schema) {
  if (arguments.dev)
    return setup::load_labels({*arguments.dev, "dev", SIZE_MAX, arguments.columns}, schema);
  if (!dataset::is_dataset_folder(arguments.records)) return {};
  std::vector<records::Record> dev =
      dataset::read_split(arguments.records, "dev", arguments.columns);
  dev.resize(std::min({dev.size(), default_dev_records, arguments.limit}));
  return eval::check_labels(dev, schema);
}

}  // namespace

Exit run_train(const TrainArguments& arguments) {
  const eval::SchemaDefaults schema =
      setup::fallback_schema(arguments.schema, setup::find_schema(arguments.schema));
  const std::vector<eval::Label> labels =
      setup::load_labels({arguments.records, "train", arguments.limit, arguments.columns}, schema);
  const std::vector<eval::Label> dev = load_dev(arguments, schema);

  const train::Base base(arguments.model);
  // The GGUF is let go before training needs the memory.
  const train::Plan plan = train::make_plan(base, runtime::Model::load(base.weights.gguf),
                                            {labels, dev}, arguments.settings);
  if (train::is_trained(plan, arguments.folder)) std::cerr << "This adapter is already trained\n";
  const records::Stored log = train::train(base, plan, arguments.folder, arguments.resources,
                                           policy_for(arguments.overwrite));

  if (const records::Stored& evaluations = log.at("evaluations"); !evaluations.empty()) {
    const auto loss = [&](const char* key) {
      return eval::format_number(evaluations.back().at(key), false);
    };
    std::cerr << "Development loss: " << loss("structure_loss") << " on structure, "
              << loss("value_loss") << " on values\n";
  }
  std::cerr << "Use the adapter with --adapter " << arguments.folder.string() << '\n';
  return Exit::ok;
}

}  // namespace ferrule::cli
