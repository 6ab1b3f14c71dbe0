#include "tuning/study/findings.h"

#include <gtest/gtest.h>

namespace ferrule::study {
namespace {

using eval::Outcome;
using model::PromptStyle;

/// A run whose first `count` records have one outcome, and the rest another.
Run run_of(Condition condition, std::size_t count, Outcome first = Outcome::right,
           Outcome rest = Outcome::wrong, std::size_t records = 400) {
  Run run{.condition = condition};
  for (std::size_t i = 0; i < records; ++i)
    run.predictions.push_back({{}, {.outcome = i < count ? first : rest}});
  return run;
}

Verdict verdict_on(std::size_t finding, const Observations& seen) {
  return judge_findings(seen).at(finding - 1).verdict();
}

Verdict first_verdict(std::size_t json, std::size_t best_rival, std::size_t records = 400) {
  const auto run = [&](Condition condition, std::size_t right) {
    return run_of(condition, right, Outcome::right, Outcome::wrong, records);
  };
  return verdict_on(
      1, {.runs = {run(usual_condition(Arm::json), json), run(usual_condition(Arm::baseline), 0),
                   run({Arm::baseline, PromptStyle::field_names}, 0),
                   run(usual_condition(Arm::plaintext), 0),
                   run({Arm::plaintext, PromptStyle::empty_values}, best_rival)}});
}

TEST(Findings, JsonMustBeatEveryRivalAndOneBetterRivalRefutesIt) {
  EXPECT_EQ(first_verdict(160, 140), Verdict::confirmed);
  EXPECT_EQ(first_verdict(160, 159), Verdict::undecided);
  EXPECT_EQ(first_verdict(140, 160), Verdict::refuted);
}

TEST(Findings, AFewPairsThatAllAgreeDecideNothing) {
  EXPECT_EQ(first_verdict(3, 0, 3), Verdict::undecided);
}

TEST(Findings, MissingRunsDecideNothing) {
  for (const Finding& finding : judge_findings({}))
    EXPECT_EQ(finding.verdict(), Verdict::undecided);
}

TEST(Findings, NoChangeIsConfirmedOnlyByANarrowInterval) {
  const auto verdict = [](std::size_t with, std::size_t without, std::size_t records) {
    return verdict_on(5, {.runs = {run_of({Arm::plaintext, PromptStyle::empty_values}, with,
                                          Outcome::runaway, Outcome::right, records),
                                   run_of(usual_condition(Arm::plaintext), without,
                                          Outcome::runaway, Outcome::right, records)}});
  };
  EXPECT_EQ(verdict(100, 102, 400), Verdict::confirmed);
  EXPECT_EQ(verdict(5, 5, 20), Verdict::undecided);
  EXPECT_EQ(verdict(0, 0, 400), Verdict::undecided);
  EXPECT_EQ(verdict(100, 160, 400), Verdict::refuted);
}

TEST(Findings, InvalidOutputIsTestedAgainstOneInTwenty) {
  const auto verdict = [](std::size_t invalid) {
    return verdict_on(
        7, {.runs = {run_of({Arm::baseline, PromptStyle::empty_values, model::Decoding::free},
                            invalid, Outcome::invalid),
                     run_of(usual_condition(Arm::baseline), 0)}});
  };
  EXPECT_EQ(verdict(60), Verdict::confirmed);
  EXPECT_EQ(verdict(21), Verdict::undecided);
  EXPECT_EQ(verdict(4), Verdict::refuted);
}

TEST(Findings, RunawaysMustOutnumberEachOtherKind) {
  const auto verdict = [](std::size_t runaways, Outcome rest) {
    return verdict_on(
        4, {.runs = {run_of(usual_condition(Arm::plaintext), runaways, Outcome::runaway, rest)}});
  };
  EXPECT_EQ(verdict(300, Outcome::wrong), Verdict::confirmed);
  EXPECT_EQ(verdict(100, Outcome::near_miss), Verdict::refuted);
}

TEST(Findings, TheLossMustBeAboveAtEveryEvaluation) {
  const auto tuning = [](const std::vector<double>& losses) {
    base::JsonValue evaluations = base::JsonValue::array();
    for (const double loss : losses) {
      const base::JsonValue record{{"losses", std::vector{loss, loss}},
                                   {"tokens", std::vector{10, 5}}};
      evaluations.push({{"step", 1}, {"records", std::vector(30, record)}});
    }
    return Tuning{.log = {{"evaluations", evaluations}}};
  };
  const auto verdict = [&](const std::vector<double>& plaintext) {
    return verdict_on(
        2, {.tunings = {{Arm::plaintext, tuning(plaintext)}, {Arm::json, tuning({2, 1})}}});
  };
  EXPECT_EQ(verdict({3, 2}), Verdict::confirmed);
  EXPECT_EQ(verdict({3, 0.5}), Verdict::refuted);
}

}  // namespace
}  // namespace ferrule::study
