#include "tuning/study/results.h"

#include "tuning/eval/summary.h"
#include "tuning/study/findings.h"

namespace ferrule::study {
namespace {

using base::JsonValue;
using model::name_in;

constexpr std::size_t examples_of_each_error = 2;

JsonValue verdict_of(const Finding& finding) { return name_in(verdicts, finding.verdict()); }

JsonValue describe(const Finding& finding) {
  JsonValue tests = JsonValue::array();
  for (const auto& [what, difference, is_share, verdict] : finding.evidence) {
    if (!difference) continue;
    tests.push({{"what", what},
                {"value", difference->value},
                {"interval", difference->bounds()},
                {"is_share", is_share},
                {"verdict", name_in(verdicts, verdict)}});
  }
  return {{"claim", finding.claim}, {"verdict", verdict_of(finding)}, {"tests", tests}};
}

JsonValue to_stored(const Run& run) {
  const Condition& condition = run.condition;
  JsonValue stored{{"arm", name_in(arms, condition.arm)},
                   {"decoder", name_in(model::decodings, condition.decoding)},
                   {"prompt", name_in(model::prompt_styles, condition.prompt)},
                   {"examples", condition.has_examples}};
  stored.update(eval::summarise(run.predictions));
  stored.add("predictions", run.file.string());
  return stored;
}

JsonValue to_stored(const Tuning& tuning) {
  JsonValue stored = tuning.log.without({"texts", "format", "format_version", "digest"});
  const auto in_short = [](const JsonValue& evaluation) { return evaluation.without({"records"}); };
  stored.update({{"evaluations", JsonValue::array(stored["evaluations"].items(), in_short)},
                 {"adapter", tuning.folder.string()}});
  return stored;
}

JsonValue total_of(const std::vector<train::TokenShare>& shares) {
  train::TokenShare total;
  for (const auto& [structure, value] : shares)
    total = {total.structure + structure, total.value + value};
  return total.to_stored();
}

/// The first errors of each kind that each arm makes in its usual condition.
JsonValue error_examples(const Material& material, const Observations& seen) {
  JsonValue examples = JsonValue::array();
  for (const auto& [arm_name, arm] : arms) {
    const Run* run = seen.find(usual_condition(arm));
    for (const auto& [kind, outcome] : eval::outcomes) {
      if (run == nullptr || outcome == eval::Outcome::right) continue;
      for (std::size_t i = 0, shown = 0; i < material.test.size() && shown < examples_of_each_error;
           ++i) {
        if (run->predictions[i].score.outcome != outcome) continue;
        examples.push({{"arm", arm_name},
                       {"outcome", kind},
                       {"text", material.test[i].record.text},
                       {"expected", material.test[i].answer},
                       {"output", run->predictions[i].output.text}});
        ++shown;
      }
    }
  }
  return examples;
}

}  // namespace

JsonValue make_results(const JsonValue& setup, const Material& material, const Observations& seen) {
  const std::vector<Finding> findings = judge_findings(seen);
  JsonValue runs = JsonValue::array();
  JsonValue enum_runs = JsonValue::array();
  for (const Run& run : seen.runs)
    (run.condition.has_enums ? enum_runs : runs).push(to_stored(run));
  JsonValue training = JsonValue::object();
  for (const auto& [arm, tuning] : seen.tunings)
    training.add(name_in(arms, arm), to_stored(tuning));
  JsonValue results = results_format.header();
  results.update(setup);
  results.update(
      {{"records",
        {{"train", material.train.size()},
         {"dev", material.dev.size()},
         {"test", material.test.size()}}},
       {"verdicts", JsonValue::array(findings, verdict_of)},
       {"findings", JsonValue::array(findings, describe)},
       {"extensions", JsonValue::array(judge_extensions(seen), describe)},
       {"runs", runs},
       {"enum_runs", enum_runs},
       {"tokens",
        {{"json", total_of(seen.json_shares)}, {"plaintext", total_of(seen.plaintext_shares)}}},
       {"training", training},
       {"error_examples", error_examples(material, seen)}});
  return results;
}

}  // namespace ferrule::study
