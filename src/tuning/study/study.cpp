#include "tuning/study/study.h"

#include <algorithm>
#include <map>
#include <utility>

#include "base/digest.h"
#include "base/storage.h"
#include "model/model_source.h"
#include "model/prompt/request_builder.h"
#include "model/python_child.h"
#include "tuning/study/report.h"
#include "tuning/study/results.h"
#include "tuning/study/stages.h"

namespace ferrule::study {
namespace {

namespace fs = std::filesystem;
using base::JsonValue;
using model::name_in;
using Seconds = std::chrono::duration<double>;

constexpr const char* results_file = "results.json";
/// Room for another spacing, and for a runaway to show itself.
constexpr std::size_t spare_tokens = 16;
/// More than usual, since every three or four share a prompt.
constexpr std::size_t requests_at_once = 48;

// Measured on CPUs, as multiples of the time that a token takes in the decode loop.
constexpr double cost_of_a_trained_token = 2.0;
constexpr Seconds training_start_up{20};

struct Weights {
  model::Model model;
  std::string digest;
};

Weights load_weights(const std::string& name) {
  const fs::path file = model::resolve_model(name);
  return {model::Model::load(file), base::Digest().add_file(file).finish()};
}

void refuse_foreign_files(const fs::path& folder) {
  if (!results_format.read(folder / results_file) && fs::exists(folder / report_file)) {
    throw base::OutputError((folder / report_file).string() +
                            " is not a study's: name another folder");
  }
}

class Study {
 public:
  Study(const StudyOptions& options, const StudyEvents& events)
      : options_(options),
        events_(events),
        material_(gather_material(options.material)),
        bench_{
            .folder = options.folder,
            .material = material_,
            .generation = {},
            .decoder = {.max_sequences = requests_at_once, .threads = options.resources.threads}} {
    if (options.arms != std::set{Arm::baseline}) base_.emplace(options.model);
    const Weights tuned = load_weights(options.model);
    count_tokens(tuned.model.tokenizer());

    for (const Arm arm : options.arms) {
      const bool is_own = arm == Arm::baseline && options.baseline;
      weights_.emplace(arm, is_own ? load_weights(*options.baseline) : tuned);
      if (arm != Arm::baseline) plan_training(arm);
    }
    bench_.generation.max_tokens = options.max_tokens ? *options.max_tokens : usual_budget();
  }

  JsonValue run() {
    events_.on_estimate(estimate());
    if (material_.imported) {
      labels::write_dataset(*material_.imported, options_.folder / "dataset",
                            base::IfExists::refuse);
    }
    for (const Arm arm : options_.arms) {
      model::Model model = weights_.at(arm).model;
      if (arm != Arm::baseline) model = model.with_adapter(tune(arm));
      for (const std::vector<Condition>& group : groups_of(arm)) score(model, group);
    }
    return publish();
  }

 private:
  void count_tokens(const model::Tokenizer& tokenizer) {
    for (const labels::Label& label : material_.test) {
      const std::vector<train::RoleToken> json = train::json_tokens(label.answer, tokenizer);

      answer_tokens_ += json.size();
      seen_.json_shares.emplace_back().add(json);
      seen_.plaintext_shares.emplace_back().add(
          train::plaintext_tokens(label.answer, label.record.plaintext, tokenizer));
      text_tokens_ += tokenizer.encode_continuation(label.record.text).size();
    }
  }

  /// The same for every arm, and enough in any of their vocabularies.
  [[nodiscard]] std::size_t usual_budget() const {
    std::size_t longest = 0;
    for (const auto& [arm, weights] : weights_) {
      for (const labels::Label& label : material_.test) {
        longest =
            std::max(longest, weights.model.tokenizer().encode_continuation(label.answer).size());
      }
    }
    return longest + spare_tokens;
  }

  void plan_training(Arm arm) {
    train::Settings settings = options_.training;
    settings.target = *target_of(arm);
    plans_[arm] = train::make_plan(*base_, weights_.at(arm).model, {material_.train, material_.dev},
                                   settings);
    seen_.tunings[arm].folder =
        fs::path("adapters") / (name_in(arms, arm) + "-" + plans_[arm].digest);
  }

  [[nodiscard]] std::vector<std::vector<Condition>> groups_of(Arm arm) const {
    std::vector<std::vector<Condition>> groups = conditions_of(arm, !material_.enums.empty());
    if (options_.only_own_prompts) groups.resize(1);
    return groups;
  }

  [[nodiscard]] fs::path adapter_folder(Arm arm) const {
    return options_.folder / seen_.tunings.at(arm).folder;
  }

  [[nodiscard]] bool needs_training(Arm arm) const {
    return arm != Arm::baseline && !train::is_trained(plans_.at(arm), adapter_folder(arm));
  }

  [[nodiscard]] ScoringStage stage_for(std::span<const Condition> group) const {
    const Arm arm = group.front().arm;
    base::Digest weights;
    weights.add(weights_.at(arm).digest);
    if (arm != Arm::baseline && !needs_training(arm))
      weights.add_file(adapter_folder(arm) / train::adapter_file);
    // An adapter that is yet to be made has no runs.
    return {bench_, group, weights.add(name_in(arms, arm)).finish()};
  }

  /// From a few training records, so that no test record is answered twice.
  [[nodiscard]] Seconds time_a_token(const model::Model& model) const {
    constexpr std::size_t records = 8;
    model::Decoder decoder(model, bench_.decoder);
    model::RequestBuilder requests(model);
    const auto start = std::chrono::steady_clock::now();
    for (std::size_t i = 0; i < std::min(records, material_.train.size()); ++i) {
      const labels::Label& label = material_.train[i];
      const extract::Extractor extractor(label.schema,
                                         {.prompt = {.style = own_prompt(Arm::json)}});
      model::Request request = requests.build(extractor.query(label.record.text));
      request.options.max_tokens =
          request.constraint.min_tokens(request.prompt.reasoning_end) + spare_tokens;
      decoder.submit(std::move(request));
    }
    while (!decoder.is_idle()) decoder.step();
    return Seconds(std::chrono::steady_clock::now() - start) /
           std::max<std::size_t>(decoder.counters().computed_tokens, 1);
  }

  [[nodiscard]] Seconds estimate() const {
    Seconds total{};
    std::map<std::string, Seconds> token_times;
    for (const Arm arm : options_.arms) {
      double tokens = 0;
      if (needs_training(arm)) {
        tokens += cost_of_a_trained_token * static_cast<double>(plans_.at(arm).work);
        total += training_start_up;
      }
      for (const std::vector<Condition>& group : groups_of(arm)) {
        const std::size_t runs = stage_for(group).answers_left() / material_.test.size();
        // A prompt repeats the keys, and a wrong answer is often longer than the right one.
        if (runs > 0) tokens += static_cast<double>(text_tokens_ + (1 + 2 * runs) * answer_tokens_);
      }
      if (tokens == 0) continue;
      const auto& [model, digest] = weights_.at(arm);
      if (!token_times.contains(digest)) token_times[digest] = time_a_token(model);
      total += tokens * token_times[digest];
    }
    return total;
  }

  fs::path tune(Arm arm) {
    events_.on_stage((needs_training(arm) ? "Tuning " : "Already tuned: ") + name_in(arms, arm), 0);
    seen_.tunings[arm].log = train::train(*base_, plans_[arm], adapter_folder(arm),
                                          options_.resources, base::IfExists::overwrite);
    return adapter_folder(arm) / train::adapter_file;
  }

  void score(const model::Model& model, std::span<const Condition> group) {
    const ScoringStage stage = stage_for(group);
    const Condition& first = group.front();
    events_.on_stage((stage.answers_left() > 0 ? "Scoring " : "Already scored: ") +
                         name_in(arms, first.arm) + " with the " +
                         name_in(model::prompt_styles, first.prompt) + " prompt" +
                         (first.has_examples ? " and examples" : ""),
                     stage.answers_left());
    std::ranges::move(stage.run(model, events_.on_progress), std::back_inserter(seen_.runs));
  }

  JsonValue publish() {
    events_.on_stage("Writing the report", 0);
    const JsonValue setup{{"model", options_.model},
                          {"baseline", options_.baseline.value_or(options_.model)},
                          {"seed", options_.material.seed},
                          {"split", options_.material.scores_dev ? "dev" : "test"},
                          {"max_tokens", *bench_.generation.max_tokens}};
    JsonValue results = make_results(setup, material_, seen_);

    // The earlier results stay until there is a report to go with the new ones.
    const fs::path draft = options_.folder / ".results.json";
    base::write_whole(draft, base::indented(results.text(), 1) + "\n");
    const JsonValue plots = JsonValue::parse(model::call_python(
        {.module = "ferrule._plots", .arguments = {draft.string()}, .purpose = "draw the plots"}));
    const std::string report = make_report(results, plots);
    fs::rename(draft, options_.folder / results_file);
    base::write_whole(options_.folder / report_file, report);
    for (const auto& [name, svg] : plots.members()) {
      const fs::path file = options_.folder / "plots" / (name + ".svg");
      if (svg == "") {
        fs::remove(file);
      } else {
        base::write_whole(file, svg.string());
      }
    }
    return results;
  }

  const StudyOptions& options_;
  const StudyEvents& events_;
  Material material_;
  Bench bench_;
  /// Absent if no arm is tuned.
  std::optional<train::Base> base_;
  std::map<Arm, Weights> weights_;
  std::map<Arm, train::Plan> plans_;
  Observations seen_;
  /// In all the test records.
  std::size_t text_tokens_ = 0;
  std::size_t answer_tokens_ = 0;
};

}  // namespace

JsonValue run_study(const StudyOptions& options, const StudyEvents& events) {
  const base::FolderLock lock(options.folder);
  refuse_foreign_files(options.folder);
  return Study(options, events).run();
}

}  // namespace ferrule::study
