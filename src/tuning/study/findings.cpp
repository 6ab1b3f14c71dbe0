#include "tuning/study/findings.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace ferrule::study {
namespace {

using base::JsonValue;
using eval::Outcome;
using model::Decoding;
using model::PromptStyle;

/// A number for each record, or none at all if its run is missing.
using Series = std::vector<double>;

/// Rates that differ by less than this count as the same.
constexpr double equivalence_margin = 0.05;
constexpr double least_invalid_rate = 0.05;

Series series_of(const Run* run, const std::function<bool(Outcome)>& counts) {
  Series series;
  if (run == nullptr) return series;
  for (const auto& [output, score] : run->predictions)
    series.push_back(counts(score.outcome) ? 1 : 0);
  return series;
}

Series marks(const Observations& seen, const Condition& condition,
             Outcome wanted = Outcome::right) {
  return series_of(seen.find(condition), [=](Outcome outcome) { return outcome == wanted; });
}

/// Claims that `a` is above `b` by more than `threshold`.
Evidence is_above(std::string what, const Series& a, const Series& b, bool is_share = true,
                  double threshold = 0) {
  Evidence evidence{.what = std::move(what), .is_share = is_share};
  if (a.empty() || a.size() != b.size()) return evidence;
  Series differences(a.size());
  std::ranges::transform(a, b, differences.begin(), std::minus());
  const double widest =
      std::abs(std::ranges::max(differences, {}, [](double d) { return std::abs(d); }));
  evidence.difference = eval::paired_difference(differences, is_share ? 1 : widest);
  if (evidence.difference->low > threshold) evidence.verdict = Verdict::confirmed;
  if (evidence.difference->high < threshold) evidence.verdict = Verdict::refuted;
  return evidence;
}

bool is_negligible(const Evidence& evidence) {
  return evidence.difference && evidence.difference->low > -equivalence_margin &&
         evidence.difference->high < equivalence_margin;
}

/// As `is_above`, but a difference that is surely negligible refutes it too.
Evidence has_gap(std::string what, const Series& a, const Series& b) {
  Evidence evidence = is_above(std::move(what), a, b);
  if (evidence.verdict == Verdict::undecided && is_negligible(evidence))
    evidence.verdict = Verdict::refuted;
  return evidence;
}

Evidence is_unchanged(std::string what, const Series& a, const Series& b) {
  Evidence evidence = is_above(std::move(what), a, b);
  if (evidence.verdict != Verdict::undecided) evidence.verdict = Verdict::refuted;
  if (is_negligible(evidence)) evidence.verdict = Verdict::confirmed;
  return evidence;
}

std::vector<JsonValue> evaluations_of(const Observations& seen, Arm arm) {
  if (!seen.tunings.contains(arm)) return {};
  return seen.tunings.at(arm).log["evaluations"].items();
}

/// Each record's loss for each token of these roles, where 0 is structure and 1 is values.
Series losses_in(const JsonValue& evaluation, std::initializer_list<std::size_t> roles) {
  Series series;
  for (const JsonValue& record : evaluation["records"].items()) {
    double loss = 0;
    double tokens = 0;
    for (const std::size_t role : roles) {
      loss += record["losses"].items().at(role).number();
      tokens += record["tokens"].items().at(role).number();
    }
    series.push_back(loss / std::max(tokens, 1.0));
  }
  return series;
}

Finding json_is_most_accurate(const Observations& seen) {
  Finding finding{"The JSON-tuned model is the most accurate.", {}};
  for (const Arm rival : {Arm::baseline, Arm::plaintext}) {
    for (const PromptStyle prompt : {PromptStyle::empty_values, PromptStyle::field_names}) {
      finding.evidence.push_back(is_above(
          "Exact match of json, less that of " + name_in(arms, rival) + " with the " +
              name_in(model::prompt_styles, prompt) + " prompt",
          marks(seen, usual_condition(Arm::json)), marks(seen, {.arm = rival, .prompt = prompt})));
    }
  }
  return finding;
}

Finding plaintext_loss_stays_above(const Observations& seen) {
  Finding finding{"The plaintext model's evaluation loss stays above the JSON model's.", {}};
  const std::vector<JsonValue> plaintext = evaluations_of(seen, Arm::plaintext);
  const std::vector<JsonValue> json = evaluations_of(seen, Arm::json);
  for (std::size_t i = 0; i < std::min(plaintext.size(), json.size()); ++i) {
    finding.evidence.push_back(
        is_above("Loss of plaintext, less that of json, at step " + json[i]["step"].text(),
                 losses_in(plaintext[i], {0, 1}), losses_in(json[i], {0, 1}), /*is_share=*/false));
  }
  return finding;
}

Finding structure_is_most_and_predictable(const Observations& seen) {
  Series structure;
  Series values;
  for (const train::TokenShare& share : seen.json_shares) {
    structure.push_back(share.structure_share());
    values.push_back(1 - share.structure_share());
  }
  const std::vector<JsonValue> json = evaluations_of(seen, Arm::json);
  const auto last = [&](std::size_t role) {
    return json.empty() ? Series() : losses_in(json.back(), {role});
  };
  return {"Structure is most of the JSON's tokens, and is predictable.",
          {is_above("Share of structure tokens, less that of value tokens", structure, values),
           is_above("Final loss of json on values, less that on structure", last(1), last(0),
                    /*is_share=*/false)}};
}

Finding runaways_are_typical(const Observations& seen) {
  const Condition plaintext = usual_condition(Arm::plaintext);
  Finding finding{
      "The plaintext model's typical error is a runaway; plainly wrong answers are the minority.",
      {}};
  for (const Outcome other : {Outcome::swapped, Outcome::near_miss, Outcome::wrong}) {
    finding.evidence.push_back(
        is_above("Its rate of runaway, less that of " + name_in(eval::outcomes, other),
                 marks(seen, plaintext, Outcome::runaway), marks(seen, plaintext, other)));
  }
  const auto is_other_error = [](Outcome outcome) {
    return outcome != Outcome::right && outcome != Outcome::wrong;
  };
  finding.evidence.push_back(is_above("Its rate of all other errors, less that of wrong",
                                      series_of(seen.find(plaintext), is_other_error),
                                      marks(seen, plaintext, Outcome::wrong)));
  return finding;
}

Finding schema_changes_nothing(const Observations& seen) {
  const Condition shown{.arm = Arm::plaintext, .prompt = PromptStyle::empty_values};
  const Series with = marks(seen, shown, Outcome::runaway);
  const Series without = marks(seen, usual_condition(Arm::plaintext), Outcome::runaway);
  Evidence evidence = is_unchanged(
      "Runaways of plaintext with the schema shown, less those without", with, without);
  // With no runaway on either side, there is nothing that could have changed.
  if (std::ranges::count(with, 1) + std::ranges::count(without, 1) == 0)
    evidence.verdict = Verdict::undecided;
  return {"Showing the schema in the prompt does not change those errors.", {evidence}};
}

Finding examples_hurt(const Observations& seen) {
  Condition with_examples = usual_condition(Arm::plaintext);
  with_examples.has_examples = true;
  return {"Three examples in the prompt make the plaintext model worse.",
          {has_gap("Its exact match without examples, less that with them",
                   marks(seen, usual_condition(Arm::plaintext)), marks(seen, with_examples))}};
}

Finding free_output_is_often_invalid(const Observations& seen) {
  Condition free = usual_condition(Arm::baseline);
  free.decoding = Decoding::free;
  return {"Unconstrained, at least 5% of outputs are invalid.",
          {is_above("Invalid outputs of the baseline when free, less those under the mask",
                    marks(seen, free, Outcome::invalid),
                    marks(seen, usual_condition(Arm::baseline), Outcome::invalid),
                    /*is_share=*/true, least_invalid_rate)}};
}

Finding gap_remains_with_enums(const Observations& seen) {
  const auto on_enums = [&](Arm arm) {
    return marks(seen, {.arm = arm, .prompt = own_prompt(arm), .has_enums = true});
  };
  return {"The gap remains when values are enums.",
          {has_gap("Exact match of json on enums, less that of plaintext", on_enums(Arm::json),
                   on_enums(Arm::plaintext))}};
}

}  // namespace

Verdict Finding::verdict() const {
  const auto count = [&](Verdict wanted) {
    return std::ranges::count(evidence, wanted, &Evidence::verdict);
  };
  if (count(Verdict::refuted) > 0) return Verdict::refuted;
  return evidence.empty() || count(Verdict::undecided) > 0 ? Verdict::undecided
                                                           : Verdict::confirmed;
}

std::vector<Finding> judge_findings(const Observations& seen) {
  return {json_is_most_accurate(seen),
          plaintext_loss_stays_above(seen),
          structure_is_most_and_predictable(seen),
          runaways_are_typical(seen),
          schema_changes_nothing(seen),
          examples_hurt(seen),
          free_output_is_often_invalid(seen),
          gap_remains_with_enums(seen)};
}

std::vector<Finding> judge_extensions(const Observations& seen) {
  const Series json = marks(seen, usual_condition(Arm::json));
  const auto key_by_key = [&](Arm arm) {
    return Finding{
        "Decoding key by key beats the mask for " + name_in(arms, arm) + ".",
        {has_gap(
            "Its exact match key by key, less that under the mask",
            marks(seen, {.arm = arm, .prompt = own_prompt(arm), .decoding = Decoding::key_by_key}),
            marks(seen, usual_condition(arm)))}};
  };
  return {{"Constraint-aware tuning beats tuning on JSON.",
           {has_gap("Exact match of constraint_aware, less that of json",
                    marks(seen, usual_condition(Arm::constraint_aware)), json)}},
          key_by_key(Arm::plaintext),
          key_by_key(Arm::json)};
}

}  // namespace ferrule::study
