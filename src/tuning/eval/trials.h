#pragma once

#include <cstddef>
#include <functional>
#include <span>
#include <vector>

#include "eval/labels.h"
#include "eval/prediction.h"
#include "extract/pipeline.h"
#include "runtime/decoder.h"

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
  std::optional<std::size_t> chunk_tokens{};
  /// Called with a trial's index, in the order of its labels.
  std::function<void(std::size_t, const Label&, Prediction)> on_prediction;
  std::function<void(const extract::JobProgress&)> on_progress;
};

/// The trials, which have equally many labels, go record by record together, so that those with
/// the same prompt compute it once. Throws BudgetError if the budget is too small for a schema.
void run_trials(const runtime::Model& model, std::span<const Trial> trials,
                const TrialOptions& options);

}  // namespace ferrule::eval
