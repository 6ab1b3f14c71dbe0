#include "tuning/study/stages.h"

#include <algorithm>

#include "base/digest.h"
#include "base/storage.h"

namespace ferrule::study {
namespace {

constexpr std::size_t example_count = 3;

eval::Trial trial_for(const Condition& condition, const Material& material) {
  const std::size_t examples =
      condition.has_examples ? std::min(example_count, material.train.size()) : 0;
  return {.labels = condition.has_enums ? material.enums : material.test,
          .prompt = {.kind = model::TaskKind::extract,
                     .style = condition.prompt,
                     .examples = labels::as_examples(std::span(material.train).first(examples)),
                     .only_example_answers = true},
          .decoding = condition.decoding};
}

std::filesystem::path file_for(const Condition& condition, const Bench& bench,
                               const std::string& weights) {
  const eval::Trial trial = trial_for(condition, bench.material);
  base::Digest digest;
  digest.add(FERRULE_VERSION)
      .add(weights)
      .add(std::to_string(bench.generation.max_tokens.value_or(0)));
  labels::add_labels(digest, trial.labels, trial.prompt);
  return "predictions/" + condition.name() + "-" + digest.finish() + ".jsonl";
}

}  // namespace

ScoringStage::ScoringStage(const Bench& bench, std::span<const Condition> conditions,
                           const std::string& weights)
    : bench_(bench) {
  for (const Condition& condition : conditions) {
    runs_.push_back({.condition = condition, .file = file_for(condition, bench, weights)});
  }
}

std::vector<const Run*> ScoringStage::missing() const {
  std::vector<const Run*> missing;
  for (const Run& run : runs_) {
    if (!std::filesystem::exists(bench_.folder / run.file)) missing.push_back(&run);
  }
  return missing;
}

std::size_t ScoringStage::answers_left() const {
  return missing().size() * bench_.material.test.size();
}

std::vector<Run> ScoringStage::run(
    const model::Model& model,
    const std::function<void(const extract::JobProgress&)>& on_progress) const {
  if (const std::vector<const Run*> wanted = missing(); !wanted.empty()) {
    std::vector<eval::Trial> trials;
    trials.reserve(wanted.size());
    for (const Run* run : wanted) trials.push_back(trial_for(run->condition, bench_.material));
    std::vector<std::string> lines(trials.size());
    const auto keep = [&](std::size_t trial, const labels::Label& label,
                          const eval::Prediction& prediction) {
      lines[trial].append(eval::to_json(label, prediction).text()) += '\n';
    };
    eval::run_trials(model, trials,
                     {.generation = bench_.generation,
                      .decoder = bench_.decoder,
                      .on_prediction = keep,
                      .on_progress = on_progress});
    for (std::size_t i = 0; i < wanted.size(); ++i)
      base::write_whole(bench_.folder / wanted[i]->file, lines[i]);
  }
  std::vector<Run> runs = runs_;
  for (Run& run : runs) {
    run.predictions = eval::read_predictions(bench_.folder / run.file,
                                             trial_for(run.condition, bench_.material).labels);
  }
  return runs;
}

}  // namespace ferrule::study
