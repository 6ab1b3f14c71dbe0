#include <algorithm>
#include <iostream>

#include "apps/cli/progress.h"
#include "apps/cli/score_text.h"
#include "apps/cli/tuning_commands.h"
#include "apps/options/label_arguments.h"
#include "base/stored_format.h"
#include "tuning/eval/field_summary.h"
#include "tuning/eval/summary.h"
#include "tuning/eval/trials.h"

namespace ferrule::cli {
namespace {

namespace fs = std::filesystem;
using base::JsonValue;

constexpr base::StoredFormat scores_format{"ferrule-scores", 1};

fs::path unused_predictions_file() {
  fs::path file = "predictions.jsonl";
  for (int number = 2; fs::exists(file); ++number)
    file = "predictions-" + std::to_string(number) + ".jsonl";
  return file;
}

void refuse_to_replace_input(const EvalArguments& arguments, const fs::path& output) {
  std::error_code missing;
  for (const fs::path& input : {arguments.records, arguments.records / (arguments.split + ".jsonl"),
                                fs::path(arguments.examples.path.value_or(""))}) {
    if (fs::equivalent(input, output, missing)) {
      throw base::InputError(output.string() + " is both an input and the output");
    }
  }
}

/// A model to score.
struct Entrant {
  options::ModelArguments arguments;
  options::ChosenAdapter adapter;
};

std::vector<Entrant> entrants_of(const EvalArguments& arguments) {
  const std::vector<std::string>& models = arguments.models;
  const std::vector<std::string>& adapters = arguments.adapters;
  if (models.size() > 1 && !adapters.empty() && adapters.size() != models.size()) {
    throw std::invalid_argument("with several models, give each its --adapter, or --adapter none");
  }
  std::vector<Entrant> entrants;
  for (std::size_t i = 0; i < std::max(models.size(), adapters.size()); ++i) {
    options::ModelArguments own = arguments.model;
    own.name = models[i % models.size()];
    if (!adapters.empty() && adapters[i] != "none") own.adapter = adapters[i];
    own.generation.probabilities = true;
    entrants.push_back({own, options::choose_adapter(own)});
  }
  return entrants;
}

/// All are held to one schema, or their scores could not be compared.
std::optional<base::Schema> shared_schema(const options::SchemaArgument& argument,
                                          std::span<const Entrant> entrants) {
  std::optional<model::AdapterNotes> notes;
  for (const Entrant& entrant : entrants) {
    const std::optional<model::AdapterNotes>& own = entrant.adapter.notes;
    if (!own || argument.source) continue;
    if (notes && base::on_one_line(notes->schema) != base::on_one_line(own->schema)) {
      throw SchemaError("the adapters remember different schemas, so give one with --schema");
    }
    notes = own;
  }
  return options::find_schema(argument, notes);
}

void warn_if_trained_on(const Entrant& entrant, std::span<const labels::Label> labels) {
  const std::size_t seen =
      entrant.adapter.file ? train::count_trained_on(*entrant.adapter.file, labels) : 0;
  if (seen == 0) return;
  std::cerr << "ferrule: warning: " << *entrant.arguments.adapter << " was trained on " << seen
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
  std::vector<eval::Prediction> run(const Entrant& entrant, const eval::Trial& trial,
                                    const std::vector<base::Member>& more) {
    const model::Model model = options::load_model(entrant.arguments, entrant.adapter);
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
    eval::run_trials(
        model, {&trial, 1},
        {.generation = entrant.arguments.generation,
         .decoder = entrant.arguments.decoder,
         .chunk_tokens = entrant.arguments.chunk_tokens,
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

JsonValue describe(const Entrant& entrant, const eval::Trial& trial,
                   std::span<const eval::Prediction> predictions) {
  JsonValue scores{{"model", entrant.arguments.name},
                   {"adapter", entrant.arguments.adapter},
                   {"decoder", name_in(model::decodings, trial.decoding)},
                   {"prompt", name_in(model::prompt_styles, trial.prompt.style)},
                   {"examples", trial.prompt.examples.size()}};
  scores.update(eval::summarise(predictions));
  scores.update(eval::summarise_fields(predictions));
  return scores;
}

}  // namespace

Exit run_eval(const EvalArguments& arguments) {
  if (arguments.split != "test" && !labels::is_dataset_folder(arguments.records)) {
    throw base::InputError("--split is for a dataset folder, not for " +
                           arguments.records.string());
  }
  const std::vector<Entrant> entrants = entrants_of(arguments);
  const labels::SchemaDefaults schema =
      options::fallback_schema(arguments.schema, shared_schema(arguments.schema, entrants));
  const std::vector<labels::Label> labels = options::load_labels(
      {arguments.records, arguments.split, arguments.limit, arguments.columns}, schema);
  const std::vector<model::Example> examples =
      options::load_examples(arguments.examples, schema, labels);
  const fs::path file = arguments.output ? fs::path(*arguments.output) : unused_predictions_file();
  refuse_to_replace_input(arguments, file);
  Scorer scorer(file, policy_for(arguments.overwrite));

  std::vector<JsonValue> models;
  std::vector<eval::Prediction> first;
  for (const Entrant& entrant : entrants) {
    warn_if_trained_on(entrant, labels);
    eval::Trial trial{.labels = labels,
                      .prompt = options::choose_prompt(entrant.arguments, entrant.adapter,
                                                       model::TaskKind::extract),
                      .decoding = arguments.model.decoding};
    trial.prompt.examples = examples;
    trial.prompt.only_example_answers = arguments.outputs_only;
    std::vector<base::Member> more;
    if (entrants.size() > 1) more.push_back({"model", models.size() + 1});
    std::vector<eval::Prediction> predictions = scorer.run(entrant, trial, more);
    models.push_back(describe(entrant, trial, predictions));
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

}  // namespace ferrule::cli
