#include <iostream>

#include "apps/cli/options.h"
#include "labels/dataset_folder.h"
#include "tuning/eval/summary.h"
#include "tuning/train/training.h"

namespace ferrule::cli {
namespace {

constexpr const char* train_example = R"(Example:
  ferrule train -m HuggingFaceTB/SmolLM2-360M-Instruct \
    --schema '{item: string, price: number?}' labels.jsonl -o tuned/)";

struct TrainArguments {
  options::LabelSource records{.split = "train"};
  std::optional<std::string> dev{};
  std::string model{};
  options::SchemaArgument schema{};
  train::Settings settings{};
  train::Resources resources{};
  std::filesystem::path folder{};
  bool overwrite = false;
};

/// Of a dataset's development split. Each is read several times.
constexpr std::size_t default_dev_records = 100;

std::vector<labels::Label> load_dev(const TrainArguments& arguments,
                                    const labels::SchemaDefaults& schema) {
  const auto& [path, split, limit, columns] = arguments.records;
  if (arguments.dev)
    return options::load_labels({*arguments.dev, "dev", SIZE_MAX, columns}, schema);
  if (!labels::is_dataset_folder(path)) return {};
  std::vector<labels::Record> dev = labels::read_split(path, "dev", columns);
  dev.resize(std::min({dev.size(), default_dev_records, limit}));
  return labels::check_labels(dev, schema);
}

Exit run_train(const TrainArguments& arguments) {
  const labels::SchemaDefaults schema = options::fallback_schema(arguments.schema);
  const std::vector<labels::Label> labels = options::load_labels(arguments.records, schema);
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

}  // namespace

void add_train(Command parent) {
  auto [command, arguments] = parent.subcommand("train", "Tune a LoRA adapter on labelled records",
                                                train_example, run_train);
  add_records(command, arguments.records);
  add_model_name(command, arguments.model);
  add_folder(command, arguments.folder, "For the adapter and its checkpoints");
  add_schema_options(command, arguments.schema);
  command.choice("--target", arguments.settings.target, train::targets,
                 "What the model learns to write (default: json)");
  add_prompt_style(command, arguments.settings.prompt, "template, or fields for plaintext");
  add_instructions(command, arguments.settings.instructions);
  command.text("--dev", "FILE", arguments.dev,
               "Records on which to measure the loss (default: a dataset's)");
  command.number("--limit", arguments.records.limit, counts, "Use only the first N records");
  add_training_options(command, arguments.settings, arguments.resources);
  command.flag("--overwrite", arguments.overwrite, "Replace another adapter in DIR");
}

}  // namespace ferrule::cli
