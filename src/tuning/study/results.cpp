#include "tuning/study/results.h"

#include "tuning/eval/summary.h"
#include "tuning/study/findings.h"

namespace ferrule::study {
namespace {

using base::Stored;
using model::name_in;

constexpr std::size_t examples_of_each_error = 2;

Stored to_stored(const std::vector<Finding>& findings) {
  Stored list = Stored::array();
  for (const Finding& finding : findings) {
    Stored tests = Stored::array();
    for (const auto& [what, difference, is_share, verdict] : finding.evidence) {
      if (!difference) continue;
      tests.push_back({{"what", what},
                       {"value", difference->value},
                       {"interval", {difference->low, difference->high}},
                       {"is_share", is_share},
                       {"verdict", name_in(verdicts, verdict)}});
    }
    list.push_back({{"claim", finding.claim},
                    {"verdict", name_in(verdicts, finding.verdict())},
                    {"tests", tests}});
  }
  return list;
}

Stored to_stored(const Run& run) {
  const Condition& condition = run.condition;
  Stored stored{{"arm", name_in(arms, condition.arm)},
                {"decoder", name_in(model::decodings, condition.decoding)},
                {"prompt", name_in(model::prompt_styles, condition.prompt)},
                {"examples", condition.has_examples}};
  stored.update(eval::summarise(run.predictions));
  stored["predictions"] = run.file.string();
  return stored;
}

Stored to_stored(const Tuning& tuning) {
  Stored stored = tuning.log;
  stored.erase("texts");
  for (const char* key : {"format", "format_version", "digest"}) stored.erase(key);
  for (Stored& evaluation : stored.at("evaluations")) evaluation.erase("records");
  stored["adapter"] = tuning.folder.string();
  return stored;
}

Stored total_of(const std::vector<train::TokenShare>& shares) {
  train::TokenShare total;
  for (const auto& [structure, value] : shares)
    total = {total.structure + structure, total.value + value};
  return total.to_stored();
}

/// The first errors of each kind that each arm makes in its usual condition.
Stored error_examples(const Material& material, const Observations& seen) {
  Stored examples = Stored::array();
  for (const auto& [arm_name, arm] : arms) {
    const Run* run = seen.find(usual_condition(arm));
    for (const auto& [kind, outcome] : eval::outcomes) {
      if (run == nullptr || outcome == eval::Outcome::right) continue;
      for (std::size_t i = 0, shown = 0; i < material.test.size() && shown < examples_of_each_error;
           ++i) {
        if (run->predictions[i].score.outcome != outcome) continue;
        examples.push_back({{"arm", arm_name},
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

Stored make_results(const Stored& setup, const Material& material, const Observations& seen) {
  Stored results = results_format.header();
  results.update(setup);
  results["records"] = {{"train", material.train.size()},
                        {"dev", material.dev.size()},
                        {"test", material.test.size()}};
  const Stored findings = to_stored(judge_findings(seen));
  for (const Stored& finding : findings) results["verdicts"].push_back(finding.at("verdict"));
  results["findings"] = findings;
  results["extensions"] = to_stored(judge_extensions(seen));
  results["runs"] = Stored::array();
  results["enum_runs"] = Stored::array();
  for (const Run& run : seen.runs)
    results[run.condition.has_enums ? "enum_runs" : "runs"].push_back(to_stored(run));
  results["tokens"] = {{"json", total_of(seen.json_shares)},
                       {"plaintext", total_of(seen.plaintext_shares)}};
  results["training"] = Stored::object();
  for (const auto& [arm, tuning] : seen.tunings)
    results["training"][name_in(arms, arm)] = to_stored(tuning);
  results["error_examples"] = error_examples(material, seen);
  return results;
}

}  // namespace ferrule::study
