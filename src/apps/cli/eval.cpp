#include <algorithm>
#include <iostream>

#include "apps/cli/options.h"
#include "apps/cli/progress.h"
#include "apps/cli/score_text.h"
#include "base/stored_format.h"
#include "labels/dataset_folder.h"
#include "tuning/eval/field_summary.h"
#include "tuning/eval/summary.h"
#include "tuning/eval/trials.h"
#include "tuning/train/training.h"

namespace ferrule::cli {
namespace {

namespace fs = std::filesystem;
using base::JsonValue;
using options::ChosenModel;

constexpr const char* eval_example = R"(Example:
  ferrule eval -m HuggingFaceTB/SmolLM2-360M-Instruct --adapter none --adapter tuned/ test.jsonl)";

constexpr auto splits = std::to_array<model::Named<std::string_view>>(
    {{"train", "train"}, {"dev", "dev"}, {"test", "test"}});

struct EvalArguments {
  options::LabelSource records{.split = "test"};
  /// The two lists pair up, and stand for the name and the adapter in `model`.
  std::vector<std::string> models{};
  std::vector<std::string> adapters{};
  options::ModelArguments model{};
  options::SchemaArgument schema{};
  options::ExampleArguments examples{};
  bool outputs_only = false;
  std::optional<std::string> output{};
  bool overwrite = false;
  bool json = false;
};

constexpr base::StoredFormat scores_format{"ferrule-scores", 1};

fs::path unused_predictions_file() {
  fs::path file = "predictions.jsonl";
  for (int number = 2; fs::exists(file); ++number)
    file = "predictions-" + std::to_string(number) + ".jsonl";
  return file;
}

void refuse_to_replace_input(const EvalArguments& arguments, const fs::path& output) {
  std::error_code missing;
  const options::LabelSource& records = arguments.records;
  for (const fs::path& input : {records.path, records.path / (records.split + ".jsonl"),
                                fs::path(arguments.examples.path.value_or(""))}) {
    if (fs::equivalent(input, output, missing)) {
      throw base::InputError(output.string() + " is both an input and the output");
    }
  }
}

std::vector<ChosenModel> choose_models(const EvalArguments& arguments) {
  const std::vector<std::string>& models = arguments.models;
  const std::vector<std::string>& adapters = arguments.adapters;
  if (models.size() > 1 && !adapters.empty() && adapters.size() != models.size()) {
    throw std::invalid_argument("with several models, give each its --adapter, or --adapter none");
  }
  std::vector<ChosenModel> candidates;
  for (std::size_t i = 0; i < std::max(models.size(), adapters.size()); ++i) {
    options::ModelArguments own = arguments.model;
    own.name = models[i % models.size()];
    if (!adapters.empty() && adapters[i] != "none") own.adapter = adapters[i];
    candidates.push_back(options::choose_model(own));
  }
  return candidates;
}

/// All are held to one schema, or their scores could not be compared.
labels::SchemaDefaults shared_schema(const options::SchemaArgument& argument,
                                     std::span<const ChosenModel> candidates) {
  std::optional<model::AdapterNotes> notes;
  for (const ChosenModel& chosen : candidates) {
    const std::optional<model::AdapterNotes>& own = chosen.notes;
    if (!own || argument.source) continue;
    if (notes && base::on_one_line(notes->schema) != base::on_one_line(own->schema)) {
      throw SchemaError("the adapters remember different schemas, so give one with --schema");
    }
    notes = own;
  }
  return options::fallback_schema(argument, notes);
}

void warn_if_trained_on(const ChosenModel& chosen, std::span<const labels::Label> labels) {
  const std::size_t seen = chosen.adapter ? train::count_trained_on(*chosen.adapter, labels) : 0;
  if (seen == 0) return;
  std::cerr << "ferrule: warning: " << *chosen.arguments.adapter << " was trained on " << seen
            << " of these " << labels.size()
            << " texts, so its scores are too high. ferrule dataset split holds some out\n";
}

/// Scores one model after another, into one file of predictions.
class Scorer {
 public:
  Scorer(fs::path file, base::IfExists policy) : file_(std::move(file)), policy_(policy) {
    base::LineWriter::check(file_, policy_);
  }

  /// `more` goes into each line.
  std::vector<eval::Prediction> run(const ChosenModel& chosen, const eval::Trial& trial,
                                    const std::vector<base::Member>& more) {
    const model::Model model = chosen.load();
    std::vector<eval::Prediction> predictions;
    TimedProgress progress(trial.labels.size());
    const auto keep = [&](std::size_t /*trial*/, const labels::Label& label,
                          eval::Prediction prediction) {
      if (!output_) output_.emplace(file_, policy_);
      JsonValue line = eval::to_json(label, prediction);
      for (const auto& [name, value] : more) line.add(name, value);
      output_->write(line.text());
      if (first_error_.empty() && !prediction.output.error.empty())
        first_error_ = label.record.place + prediction.output.error;
      predictions.push_back(std::move(prediction));
    };
    model::GenerationOptions generation = chosen.arguments.generation.options();
    generation.probabilities = true;
    eval::run_trials(
        model, {&trial, 1},
        {.generation = generation,
         .decoder = chosen.arguments.decoder,
         .chunk_tokens = chosen.arguments.chunk_tokens,
         .on_prediction = keep,
         .on_progress = [&](const extract::JobProgress& job) { progress.update(job); }});
    return predictions;
  }

  [[nodiscard]] Exit report() const {
    std::cerr << "The predictions are in " << file_.string() << '\n';
    if (first_error_.empty()) return Exit::ok;
    std::cerr
        << "ferrule: a record that the model could not answer counts as invalid. The first is "
        << first_error_ << '\n';
    return Exit::partial;
  }

 private:
  fs::path file_;
  base::IfExists policy_;
  /// Opened at the first answer, so that a run that cannot start leaves no file and empties none.
  std::optional<base::LineWriter> output_;
  std::string first_error_;
};

JsonValue describe(const ChosenModel& chosen, const eval::Trial& trial,
                   std::span<const eval::Prediction> predictions) {
  JsonValue scores{{"model", chosen.arguments.name},
                   {"adapter", chosen.arguments.adapter},
                   {"decoder", name_in(model::decodings, trial.decoding)},
                   {"prompt", name_in(model::prompt_styles, trial.prompt.style)},
                   {"examples", trial.prompt.examples.size()}};
  scores.update(eval::summarise(predictions));
  scores.update(eval::summarise_fields(predictions));
  return scores;
}

Exit run_eval(const EvalArguments& arguments) {
  const options::LabelSource& records = arguments.records;
  if (records.split != "test" && !labels::is_dataset_folder(records.path))
    throw base::InputError("--split is for a dataset folder, not for " + records.path.string());
  const std::vector<ChosenModel> candidates = choose_models(arguments);
  const labels::SchemaDefaults schema = shared_schema(arguments.schema, candidates);
  const std::vector<labels::Label> labels = options::load_labels(records, schema);
  const std::vector<model::Example> examples =
      options::load_examples(arguments.examples, schema, labels);
  const fs::path file = arguments.output ? fs::path(*arguments.output) : unused_predictions_file();
  refuse_to_replace_input(arguments, file);
  Scorer scorer(file, policy_for(arguments.overwrite));

  std::vector<JsonValue> models;
  std::vector<eval::Prediction> first;
  for (const ChosenModel& chosen : candidates) {
    warn_if_trained_on(chosen, labels);
    eval::Trial trial{.labels = labels,
                      .prompt = chosen.prompt(model::TaskKind::extract),
                      .decoding = arguments.model.decoding};
    trial.prompt.examples = examples;
    trial.prompt.only_example_answers = arguments.outputs_only;
    std::vector<base::Member> more;
    if (candidates.size() > 1) more.push_back({"model", models.size() + 1});
    std::vector<eval::Prediction> predictions = scorer.run(chosen, trial, more);
    models.push_back(describe(chosen, trial, predictions));
    if (first.empty()) {
      first = std::move(predictions);
    } else {
      models.back().add("gain", eval::gain_over(first, predictions));
    }
  }

  JsonValue scores = scores_format.header();
  scores.update(models.front());
  if (models.size() > 1) scores.add("models", models);
  scores.add("predictions", file.string());
  base::LineWriter().write(arguments.json ? scores.text() : scores_as_text(models));
  return scorer.report();
}

}  // namespace

void add_eval(Command parent) {
  auto [command, arguments] =
      parent.subcommand("eval", "Score a model on labelled records", eval_example, run_eval);
  add_records(command, arguments.records);
  command
      .values("-m,--model", "MODEL", assign_to(arguments.models),
              "As for extract. Repeat it to compare models")
      .require();
  command.values("--adapter", "PATH", assign_to(arguments.adapters),
                 "As for extract, or none. Repeat it to compare adapters");
  add_generation_options(command, arguments.model);
  add_schema_options(command, arguments.schema);
  add_prompt_style(command, arguments.model.prompt);
  add_chunk_tokens(command, arguments.model.chunk_tokens);
  command.choice("--decoder", arguments.model.decoding, model::decodings, "(default: mask)");
  add_instructions(command, arguments.model.instructions);
  const Option examples = add_examples(command, arguments.examples);
  command.flag("--outputs-only", arguments.outputs_only, "Show their answers without their texts")
      .need(examples);
  command.choice("--split", arguments.records.split, splits, "Of a dataset folder (default: test)");
  command.number("--limit", arguments.records.limit, counts, "Score only the first N records");
  command.text("-o,--output", "FILE", arguments.output,
               "For the predictions (default: a new predictions.jsonl)");
  command.flag("--overwrite", arguments.overwrite, "Replace that file if it exists");
  command.flag("--json", arguments.json, "Print the scores as one JSON object");
}

}  // namespace ferrule::cli
