#include "apps/cli/tuning_options.h"

#include "apps/cli/options.h"
#include "apps/cli/tuning_commands.h"

namespace ferrule::cli {
namespace {

constexpr const char* dataset_example = R"(Example:
  ferrule dataset webnlg release_v2.1/ -o webnlg/)";

constexpr const char* split_example = R"(Example:
  ferrule dataset split labels.jsonl -o data/)";

constexpr const char* train_example = R"(Example:
  ferrule train -m HuggingFaceTB/SmolLM2-360M-Instruct \
    --schema '{item: string, price: number?}' labels.jsonl -o tuned/)";

constexpr const char* eval_example = R"(Example:
  ferrule eval -m HuggingFaceTB/SmolLM2-360M-Instruct --adapter none --adapter tuned/ test.jsonl)";

constexpr const char* tokens_example = R"(Example:
  ferrule tokens -m HuggingFaceTB/SmolLM2-135M-Instruct '{"city": "Aarhus"}')";

constexpr const char* study_example = R"(Example:
  ferrule study release_v2.1/ -m HuggingFaceTB/SmolLM2-135M-Instruct -o study/ --quick)";

constexpr auto splits = std::to_array<model::Named<std::string_view>>(
    {{"train", "train"}, {"dev", "dev"}, {"test", "test"}});

void add_folder(CLI::App& command, std::filesystem::path& folder, const std::string& help) {
  command.add_option("-o,--output", folder, help)->required()->type_name("DIR");
}

void add_records(CLI::App& command, std::filesystem::path& records) {
  command.add_option("RECORDS", records, "Labelled records in JSONL or CSV, or a dataset folder")
      ->required()
      ->type_name("");
}

void add_label_columns(CLI::App& command, labels::LabelColumns& columns) {
  add_columns(command, columns.text, columns.id);
  command.add_option("--group-column", columns.group, "Holds its group (default: group)")
      ->type_name("NAME");
}

void add_sparql(CLI::App& command, std::optional<std::string>& url) {
  command.add_option("--sparql", url, "An endpoint with DBpedia's types (default: use categories)")
      ->type_name("URL");
}

void add_training_options(CLI::App& command, train::Settings& settings,
                          train::Resources& resources) {
  add_number<std::size_t>(command, "--rank", settings.rank,
                          {1, 1024, "a whole number from 1 to 1024"}, "LoRA's rank (default: 16)");
  add_number<double>(command, "--learning-rate", settings.learning_rate,
                     {1e-9, 1, "a number above 0, up to 1"}, "At its peak (default: 0.0005)");
  add_number<double>(command, "--null-margin", settings.null_margin,
                     {0, 10, "a number from 0 to 10"},
                     "More gives fewer invented values, and more missed ones (default: 2)");
  add_number(command, "--batch-size", settings.batch_size, counts,
             "Records in a step (default: 8, or 4 under 800 records)");
  add_number(command, "--epochs", settings.epochs, counts,
             "Passes over the records (default: enough for 100 steps, up to 3)");
  add_number(command, "--seed", settings.seed, seeds, "For every random choice (default: 0)");
  add_choice(command, "--precision", settings.precision, train::precisions,
             "(default: the faster on this hardware)");
  add_number<std::size_t>(command, "--processes", resources.processes,
                          {1, 64, "a whole number from 1 to 64"},
                          "Processes that share each batch (default: one for each GPU)");
  add_number(command, "--checkpoint-every", resources.steps_between_checkpoints, counts,
             "In steps (default: 25)");
  add_threads(command, resources.threads);
}

void add_split(CLI::App& parent, Command& chosen) {
  auto [command, arguments] =
      add_command(parent, "split", "Your own labelled records, split by group", run_split, chosen);
  command.add_option("RECORDS", arguments.records, "In JSONL or CSV")->required()->type_name("");
  add_label_columns(command, arguments.columns);
  add_folder(command, arguments.folder, "For the splits");
  add_schema_options(command, arguments.schema)
      ->description("To check the labels against. A table needs it");
  add_number(command, "--seed", arguments.seed, seeds, "For the splits (default: 0)");
  command.add_flag("--overwrite", arguments.overwrite,
                   "Replace records in DIR that this command did not write");
  command.footer(split_example);
}

void add_dataset(CLI::App& app, Command& chosen) {
  CLI::App* parent = app.add_subcommand("dataset", "Make training, development and test splits");
  parent->require_subcommand(1)->footer(split_example);
  add_split(*parent, chosen);
  auto [command, arguments] =
      add_command(*parent, "webnlg", "WebNLG 2.1, from its XML", run_dataset, chosen);
  command.add_option("PATH", arguments.path, "An XML file, or a folder of them")
      ->required()
      ->type_name("");
  add_folder(command, arguments.folder, "For the splits");
  add_number(command, "--seed", arguments.webnlg.seed, seeds,
             "For the splits, texts and triples (default: 0)");
  add_sparql(command, arguments.webnlg.sparql);
  command.add_flag("--overwrite", arguments.overwrite,
                   "Replace records in DIR that this command did not write");
  command.footer(dataset_example);
}

void add_train(CLI::App& app, Command& chosen) {
  auto [command, arguments] =
      add_command(app, "train", "Tune a LoRA adapter on labelled records", run_train, chosen);
  add_records(command, arguments.records);
  add_label_columns(command, arguments.columns);
  add_model_name(command, arguments.model);
  add_folder(command, arguments.folder, "For the adapter and its checkpoints");
  add_schema_options(command, arguments.schema);
  add_choice(command, "--target", arguments.settings.target, train::targets,
             "What the model learns to write (default: json)");
  add_prompt_style(command, arguments.settings.prompt, "template, or fields for plaintext");
  add_instructions(command, arguments.settings.instructions);
  command
      .add_option("--dev", arguments.dev,
                  "Records on which to measure the loss (default: a dataset's)")
      ->type_name("FILE");
  add_number(command, "--limit", arguments.limit, counts, "Use only the first N records");
  add_training_options(command, arguments.settings, arguments.resources);
  command.add_flag("--overwrite", arguments.overwrite, "Replace another adapter in DIR");
  command.footer(train_example);
}

void add_eval(CLI::App& app, Command& chosen) {
  auto [command, arguments] =
      add_command(app, "eval", "Score a model on labelled records", run_eval, chosen);
  add_records(command, arguments.records);
  add_label_columns(command, arguments.columns);
  command.add_option("-m,--model", arguments.models, "As for extract. Repeat it to compare models")
      ->required()
      ->allow_extra_args(false)
      ->type_name("MODEL");
  command
      .add_option("--adapter", arguments.adapters,
                  "As for extract, or none. Repeat it to compare adapters")
      ->allow_extra_args(false)
      ->type_name("PATH");
  add_generation_options(command, arguments.model);
  add_schema_options(command, arguments.schema);
  add_prompt_style(command, arguments.model.prompt, "the adapter's, or else schema");
  add_chunk_tokens(command, arguments.model.chunk_tokens);
  add_choice(command, "--decoder", arguments.model.decoding, model::decodings, "(default: mask)");
  add_instructions(command, arguments.model.instructions);
  CLI::Option* examples = add_examples(command, arguments.examples);
  command
      .add_flag("--outputs-only", arguments.outputs_only, "Show their answers without their texts")
      ->needs(examples);
  add_choice(command, "--split", arguments.split, splits, "Of a dataset folder (default: test)");
  add_number(command, "--limit", arguments.limit, counts, "Score only the first N records");
  command
      .add_option("-o,--output", arguments.output,
                  "For the predictions (default: a new predictions.jsonl)")
      ->type_name("FILE");
  command.add_flag("--overwrite", arguments.overwrite, "Replace that file if it exists");
  command.add_flag("--json", arguments.json, "Print the scores as one JSON object");
  command.footer(eval_example);
}

void add_tokens(CLI::App& app, Command& chosen) {
  auto [command, arguments] = add_command(
      app, "tokens", "Show which tokens are structure, and which values", run_tokens, chosen);
  command
      .add_option("INPUT", arguments.input, "A JSON value, labelled records or a dataset folder")
      ->required()
      ->type_name("");
  add_model_name(command, arguments.model);
  add_schema_options(command, arguments.schema)->description("For the cells of a labelled table");
  command.add_flag("--plaintext", arguments.plaintext,
                   "Take the answers as sentences, not as JSON");
  command.add_flag("--json", arguments.json, "Print one JSON object");
  command.footer(tokens_example);
}

void add_study(CLI::App& app, Command& chosen) {
  auto [command, arguments] = add_command(
      app, "study", "Compare tuning with masking alone, and write a report", run_study, chosen);
  study::StudyOptions& study = arguments.study;
  command
      .add_option("PATH", study.material.path,
                  "Labelled records, a dataset folder, or WebNLG's XML")
      ->required()
      ->type_name("");
  add_label_columns(command, study.material.columns);
  add_model_name(command, study.model);
  add_folder(command, study.folder, "For the report, and all that leads to it");
  command.add_option("--baseline", study.baseline, "The untuned model (default: MODEL)")
      ->type_name("MODEL");
  add_schema_options(command, arguments.schema);
  const auto store_arms = [&study](const std::vector<std::string>& names) {
    study.arms.clear();
    for (const std::string& name : names)
      study.arms.insert(parse_choice("--arms", study::arms, name));
  };
  command
      .add_option_function<std::vector<std::string>>("--arms", store_arms,
                                                     "With commas between (default: all)")
      ->delimiter(',')
      ->allow_extra_args(false)
      ->type_name(list_of(study::arms));
  command.add_flag("--own-prompts", study.only_own_prompts,
                   "Score each arm with its own prompt alone");
  command.add_flag("--quick", arguments.quick, "Use few records: 200, 24 and 60");
  add_number(command, "--train-records", arguments.train_records, counts,
             "For each arm (default: 1600)");
  add_number(command, "--dev-records", arguments.dev_records, counts,
             "For the loss curves (default: 100)");
  add_number(command, "--test-records", arguments.test_records, counts,
             "For each run (default: 500)");
  command.add_flag("--score-dev", study.material.scores_dev,
                   "Score the development split, and leave the test split unseen");
  add_number(command, "--max-tokens", study.max_tokens, counts,
             "In an answer (default: 16 more than the longest label)");
  add_sparql(command, study.material.sparql);
  add_training_options(command, study.training, study.resources);
  command.footer(study_example);
}

}  // namespace

void add_tuning_commands(CLI::App& app, Command& chosen) {
  for (const auto add : {add_train, add_eval, add_dataset, add_tokens, add_study}) add(app, chosen);
}

}  // namespace ferrule::cli
