#include "tuning/study/study.h"

#include <iostream>

#include "apps/cli/options.h"
#include "apps/cli/progress.h"

namespace ferrule::cli {
namespace {

constexpr const char* study_example = R"(Example:
  ferrule study release_v2.1/ -m HuggingFaceTB/SmolLM2-135M-Instruct -o study/ --quick)";

struct StudyArguments {
  study::StudyOptions study{};
  options::SchemaArgument schema{};
  bool quick = false;
  std::optional<std::size_t> train_records{};
  std::optional<std::size_t> dev_records{};
  std::optional<std::size_t> test_records{};
};

study::StudyOptions options_from(const StudyArguments& arguments) {
  study::StudyOptions options = arguments.study;
  study::MaterialOptions& material = options.material;
  material.schema = options::fallback_schema(arguments.schema);
  material.seed = options.training.seed;
  material.train_records = arguments.train_records.value_or(arguments.quick ? 200 : 1600);
  material.dev_records = arguments.dev_records.value_or(arguments.quick ? 24 : 100);
  material.test_records = arguments.test_records.value_or(arguments.quick ? 60 : 500);
  if (arguments.quick) options.training.epochs = options.training.epochs.value_or(1);
  return options;
}

Exit run_study(const StudyArguments& arguments) {
  const study::StudyOptions options = options_from(arguments);
  std::optional<TimedProgress> progress;
  const auto on_estimate = [](Seconds time) {
    std::cerr << (time > Seconds(0) ? "Estimated time on this CPU: about " + format_duration(time)
                                    : "Every stage is done")
              << ". If it is stopped, the same command resumes it.\n";
  };
  const auto on_stage = [&](const std::string& title, std::size_t answers) {
    progress.emplace(answers);
    std::cerr << title << '\n';
  };
  const base::JsonValue results = study::run_study(
      options, {.on_estimate = on_estimate,
                .on_stage = on_stage,
                .on_progress = [&](const extract::JobProgress& job) { progress->update(job); }});

  base::LineWriter output;
  int number = 0;
  for (const base::JsonValue& finding : results["findings"].items()) {
    output.write(std::to_string(++number) + ". " + finding["verdict"].string() + ": " +
                 finding["claim"].string());
  }
  std::cerr << "The report is " << (options.folder / study::report_file).string() << '\n';
  for (const base::JsonValue& run : results["runs"].items()) {
    if (run["unanswered"] == 0) continue;
    std::cerr << "ferrule: " << run["unanswered"].text()
              << " records got no answer, and count as invalid. See the errors in "
              << (options.folder / run["predictions"].string()).string() << '\n';
    return Exit::partial;
  }
  return Exit::ok;
}

}  // namespace

void add_study(Command parent) {
  auto [command, arguments] = parent.subcommand(
      "study", "Compare tuning with masking alone, and write a report", study_example, run_study);
  study::StudyOptions& study = arguments.study;
  command
      .text("PATH", "", study.material.path, "Labelled records, a dataset folder, or WebNLG's XML")
      .require();
  add_label_columns(command, study.material.columns);
  add_model_name(command, study.model);
  add_folder(command, study.folder, "For the report, and all that leads to it");
  command.text("--baseline", "MODEL", study.baseline, "The untuned model (default: MODEL)");
  add_schema_options(command, arguments.schema);
  const auto store_arms = [&study](const std::vector<std::string>& names) {
    study.arms.clear();
    for (const std::string& name : names)
      study.arms.insert(parse_choice("--arms", study::arms, name));
  };
  command.values("--arms", list_of(study::arms), store_arms, "With commas between (default: all)")
      .split_at(',');
  command.flag("--own-prompts", study.only_own_prompts, "Score each arm with its own prompt alone");
  command.flag("--quick", arguments.quick, "Use few records: 200, 24 and 60");
  command.number("--train-records", arguments.train_records, counts,
                 "For each arm (default: 1600)");
  command.number("--dev-records", arguments.dev_records, counts,
                 "For the loss curves (default: 100)");
  command.number("--test-records", arguments.test_records, counts, "For each run (default: 500)");
  command.flag("--score-dev", study.material.scores_dev,
               "Score the development split, and leave the test split unseen");
  command.number("--max-tokens", study.max_tokens, counts,
                 "In an answer (default: 16 more than the longest label)");
  add_sparql(command, study.material.sparql);
  add_training_options(command, study.training, study.resources);
}

}  // namespace ferrule::cli
