#include "eval/trials.h"

#include <map>
#include <utility>

#include "extract/evidence.h"
#include "records/text.h"

namespace ferrule::eval {

Requests::Requests(runtime::Model model, runtime::PromptOptions prompt, runtime::Decoding decoding)
    : model_(std::move(model)), options_{.prompt = std::move(prompt), .decoding = decoding} {
  options_.prompt.kind = runtime::TaskKind::extract;
}

runtime::Request Requests::make(const Label& label, const runtime::GenerationOptions& options) {
  if (schema_ != label.schema) {
    options_.schema = label.schema->settings;
    task_.emplace(model_, label.schema->json, options_);
    schema_ = label.schema;
  }
  runtime::Request request = task_->request(records::trim(label.record.text), options);
  if (const std::size_t needed = request.constraint.min_tokens();
      options.max_tokens && *options.max_tokens < needed) {
    throw BudgetError(*options.max_tokens, needed);
  }
  return request;
}

Output Requests::read(const Label& label, const runtime::Result& result) {
  Output output{.text = result.text, .cut = result.cut_short, .error = result.error};
  if (!result.error.empty() || options_.decoding == runtime::Decoding::free) return output;
  if (!mender_ || mended_schema_ != label.schema) {
    mender_ = std::make_unique<const extract::Mender>(label.schema->json, label.schema->settings,
                                                      options_.prompt.instructions);
    mended_schema_ = label.schema;
  }
  extract::Extracted value = extract::weigh(result, model_.vocabulary());
  if (mender_->mend(value, label.record.text))
    output.text = records::spaced_json(*records::JsonValue(value.data));
  for (const extract::Field& field : value.fields) output.confidences.push_back(field.confidence);
  return output;
}

void run_trials(const runtime::Model& model, std::span<const Trial> trials,
                const TrialOptions& options) {
  std::vector<Requests> requests;
  for (const Trial& trial : trials) requests.emplace_back(model, trial.prompt, trial.decoding);
  std::vector<Judge> judges(trials.size(), Judge(options.comparison));
  // The decoder numbers requests in this order too.
  const auto trial_of = [&](std::size_t request) { return request % trials.size(); };
  const auto label_of = [&](std::size_t request) -> const Label& {
    return trials[trial_of(request)].labels[request / trials.size()];
  };
  const std::size_t total = trials.size() * trials.front().labels.size();

  runtime::Decoder decoder(model, options.decoder);
  std::map<std::size_t, Output> ended;
  for (std::size_t submitted = 0, reported = 0; reported < total;) {
    for (; submitted < total && decoder.wants_more(); ++submitted) {
      decoder.submit(requests[trial_of(submitted)].make(label_of(submitted), options.generation));
    }
    for (const runtime::Result& result : decoder.step()) {
      const auto request = static_cast<std::size_t>(result.id);
      ended[request] = requests[trial_of(request)].read(label_of(request), result);
      if (!options.generation.probabilities) ended[request].confidences.clear();
    }
    for (; ended.contains(reported); ++reported) {
      const std::size_t trial = trial_of(reported);
      Output output = std::move(ended.extract(reported).mapped());
      options.on_prediction(trial, label_of(reported),
                            judges[trial].judge(label_of(reported), std::move(output)));
    }
    const std::size_t done = reported + ended.size();
    options.on_progress({.done = done, .answered = done, .running = submitted - done});
  }
}

}  // namespace ferrule::eval
