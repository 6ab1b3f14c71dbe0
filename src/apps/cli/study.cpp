#include <iostream>

#include "apps/cli/progress.h"
#include "apps/cli/tuning_commands.h"
#include "apps/options/label_arguments.h"

namespace ferrule::cli {
namespace {

study::StudyOptions options_from(const StudyArguments& arguments) {
  study::StudyOptions options = arguments.study;
  study::MaterialOptions& material = options.material;
  material.schema =
      options::fallback_schema(arguments.schema, options::find_schema(arguments.schema));
  material.seed = options.training.seed;
  material.train_records = arguments.train_records.value_or(arguments.quick ? 200 : 1600);
  material.dev_records = arguments.dev_records.value_or(arguments.quick ? 24 : 100);
  material.test_records = arguments.test_records.value_or(arguments.quick ? 60 : 500);
  if (arguments.quick) options.training.epochs = options.training.epochs.value_or(1);
  return options;
}

}  // namespace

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

}  // namespace ferrule::cli
