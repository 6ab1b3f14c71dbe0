#include "tuning/eval/trials.h"

#include <memory>
#include <utility>

#include "model/llama/local_backend.h"

namespace ferrule::eval {
namespace {

Output output_of(const extract::ResultRow& row, bool with_confidences) {
  if (!row.document.error.empty()) return {.error = row.document.error};
  const extract::Extracted& value = row.value;
  Output output{.text =
                    value.as_written ? *value.as_written : base::spaced_json(*value.data.tree())};
  for (const auto& [pointer, cause] : value.cuts) {
    if (cause == extract::CutBy::budget) output.cut.push_back(pointer);
  }
  for (const extract::Field& field : value.fields) {
    if (with_confidences) output.confidences.push_back(field.confidence);
  }
  return output;
}

}  // namespace

void run_trials(const model::Model& model, std::span<const Trial> trials,
                const TrialOptions& options) {
  auto backend =
      std::make_unique<model::LocalBackend>(model::RequestBuilder(model), options.decoder);
  model::RequestBuilder& requests = backend->requests();
  extract::Pipeline pipeline(std::move(backend));
  std::vector<std::shared_ptr<const extract::Extractor>> extractors(trials.size());
  std::vector<Judge> judges(trials.size());
  const auto label_of = [&](std::size_t row) -> const labels::Label& {
    return trials[row % trials.size()].labels[row / trials.size()];
  };
  const auto add = [&](std::size_t row) {
    const Trial& trial = trials[row % trials.size()];
    const labels::Label& label = label_of(row);
    auto& extractor = extractors[row % trials.size()];
    if (!extractor || extractor->schema() != label.schema) {
      extractor = std::make_shared<const extract::Extractor>(
          label.schema, extract::ExtractorOptions{trial.prompt, trial.decoding, options.generation,
                                                  options.chunk_tokens});
    }
    // A budget that is too small would be scored as the model's fault.
    if (const std::optional<std::size_t> budget = options.generation.max_tokens) {
      const std::size_t needed =
          requests.constraint_for(extractor->query(label.record.text)).min_tokens();
      if (*budget < needed) throw BudgetError(*budget, needed);
    }
    pipeline.add({.id = label.record.id, .text = label.record.text}, extractor);
  };

  const std::size_t total = trials.size() * trials.front().labels.size();
  for (std::size_t added = 0, judged = 0; judged < total;) {
    while (added < total && pipeline.wants_more()) add(added++);
    for (const extract::ResultRow& row : pipeline.step()) {
      const std::size_t trial = judged % trials.size();
      const labels::Label& label = label_of(judged++);
      options.on_prediction(
          trial, label,
          judges[trial].judge(label, output_of(row, options.generation.probabilities)));
    }
    options.on_progress(pipeline.progress());
  }
}

}  // namespace ferrule::eval
