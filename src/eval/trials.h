#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "eval/labels.h"
#include "eval/prediction.h"
#include "extract/job.h"
#include "extract/mender.h"
#include "runtime/decoder.h"
#include "runtime/task.h"

namespace ferrule::eval {

/// One way to put labelled records to a model.
struct Trial {
  std::span<const Label> labels;
  runtime::PromptOptions prompt{};
  runtime::Decoding decoding = runtime::Decoding::mask;
};

struct TrialOptions {
  runtime::GenerationOptions generation{};
  runtime::DecoderOptions decoder{};
  Comparison comparison = Comparison::by_letter;
  /// Called with a trial's index, in the order of its labels.
  std::function<void(std::size_t, const Label&, Prediction)> on_prediction;
  std::function<void(const extract::JobProgress&)> on_progress;
};

/// Makes each label's request as `extract` would, and compiles a schema only when it changes.
class Requests {
 public:
  Requests(runtime::Model model, runtime::PromptOptions prompt, runtime::Decoding decoding);

  runtime::Request make(const Label& label, const runtime::GenerationOptions& options = {});
  /// The value as `extract` would give it.
  Output read(const Label& label, const runtime::Result& result);

 private:
  runtime::Model model_;
  runtime::TaskOptions options_;
  std::shared_ptr<const TaskSchema> schema_;
  std::optional<runtime::Task> task_;
  std::shared_ptr<const TaskSchema> mended_schema_;
  std::unique_ptr<const extract::Mender> mender_;
};

/// The trials, which have equally many labels, go record by record together, so that those with
/// the same prompt compute it once. Throws BudgetError if the budget is too small for a schema.
void run_trials(const runtime::Model& model, std::span<const Trial> trials,
                const TrialOptions& options);

}  // namespace ferrule::eval
