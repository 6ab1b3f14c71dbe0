#include "tuning/eval/score.h"

#include <gtest/gtest.h>

#include <cmath>

#include "tuning/eval/statistics.h"

namespace ferrule::eval {
namespace {

Score score_of(std::string_view expected, std::string_view answer,
               std::vector<std::string> cut = {}) {
  const base::JsonTree value = base::tree_of(answer);
  return score(*base::tree_of(expected), {.value = &*value, .cut = std::move(cut)});
}

Outcome outcome_of(const std::string& city, std::vector<std::string> cut = {}) {
  return score_of(R"({"airport": "Tirstrup Field", "city": "Aarhus, Denmark"})",
                  R"({"airport": "Tirstrup Field", "city": ")" + city + "\"}", std::move(cut))
      .outcome;
}

TEST(Score, SortsErrorsIntoTheirKinds) {
  EXPECT_EQ(outcome_of("Aarhus, Denmark"), Outcome::right);
  EXPECT_EQ(outcome_of("aarhus denmark"), Outcome::near_miss);
  EXPECT_EQ(outcome_of("Aarhus"), Outcome::near_miss);
  EXPECT_EQ(outcome_of("Arhus, Danmark"), Outcome::near_miss);
  EXPECT_EQ(outcome_of("tirstrup field"), Outcome::swapped);
  EXPECT_EQ(outcome_of("Aarhus, Denmark has a runway of 2776"), Outcome::runaway);
  EXPECT_EQ(outcome_of("The place that it serves is", {"/city"}), Outcome::runaway);
  EXPECT_EQ(outcome_of("The place that it serves is"), Outcome::wrong);
  EXPECT_EQ(outcome_of(""), Outcome::wrong);
}

TEST(Score, OnlyAStringIsANearMissAndNoBooleanIsSwapped) {
  EXPECT_EQ(score_of("[1999]", "[1998]").outcome, Outcome::wrong);
  EXPECT_EQ(score_of("[true, false]", "[false, false]").outcome, Outcome::wrong);
  EXPECT_EQ(
      score_of(R"(["Oslo", "Oslo Main Rail Station"])", R"(["Oslo Main Rail Station", "Oslo"])")
          .outcome,
      Outcome::swapped);
}

TEST(Score, ComparesValuesAndNotSpellings) {
  EXPECT_EQ(score_of(R"({"a": 1.50, "b": "é"})", R"({"b": "\u00e9", "a": 15e-1})").outcome,
            Outcome::right);
  EXPECT_NE(score_of("[9007199254740993]", "[9007199254740992]").outcome, Outcome::right);
  EXPECT_NE(score_of("[1]", R"(["1"])").outcome, Outcome::right);
  EXPECT_NE(score_of(R"({"0": 1})", "[1]").outcome, Outcome::right);
}

TEST(Score, CountsFieldsOfEitherSideAndDistanceInCharacters) {
  const Score result = score_of(R"({"a": "Århus port", "b": [1], "c": null})",
                                R"({"a": "Arhus port", "b": [1, 22], "c": null})");
  EXPECT_EQ(result.fields, 4);
  EXPECT_EQ(result.right_fields, 2);
  EXPECT_EQ(result.edit_distance, 3);
  EXPECT_EQ(result.expected_words, 3);
  EXPECT_EQ(result.answered_words, 4);
  EXPECT_EQ(result.shared_words, 2);
}

TEST(Score, AnInvalidAnswerGetsNoFieldRight) {
  const Score result = score(*base::tree_of(R"({"a": null, "b": "xyz"})"), {});
  EXPECT_EQ(result.outcome, Outcome::invalid);
  EXPECT_EQ(result.right_fields, 0);
  EXPECT_EQ(result.edit_distance, 3);
}

TEST(Bootstrap, AgreesWithTheNormalIntervalOnManyRecords) {
  std::vector<Fraction> marks(1000);
  std::fill_n(marks.begin(), 300, Fraction{1});
  const double margin = 1.96 * std::sqrt(0.3 * 0.7 / 1000);
  const Interval interval = bootstrap(marks);
  EXPECT_DOUBLE_EQ(interval.value, 0.3);
  EXPECT_NEAR(interval.low, 0.3 - margin, 0.003);
  EXPECT_NEAR(interval.high, 0.3 + margin, 0.003);
}

}  // namespace
}  // namespace ferrule::eval
