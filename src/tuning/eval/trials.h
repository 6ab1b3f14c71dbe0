#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "extract/pipeline.h"
#include "labels/labels.h"
#include "model/decode/decoder.h"
#include "tuning/eval/prediction.h"

namespace ferrule::eval {

/// One way to put labelled records to a model.
struct Trial {
  std::span<const labels::Label> labels;
  model::PromptOptions prompt{};
  model::Decoding decoding = model::Decoding::mask;
};

struct TrialOptions {
  model::GenerationOptions generation{};
  model::DecoderOptions decoder{};
  std::optional<std::size_t> chunk_tokens{};
  /// Called with a trial's index, in the order of its labels.
  std::function<void(std::size_t, const labels::Label&, Prediction)> on_prediction;
  std::function<void(const extract::JobProgress&)> on_progress;
};

/// The trials, which have equally many labels, go record by record together, so that those with
/// the same prompt compute it once. Throws BudgetError if the budget is too small for a schema.
void run_trials(const model::Model& model, std::span<const Trial> trials,
                const TrialOptions& options);

}  // namespace ferrule::eval
