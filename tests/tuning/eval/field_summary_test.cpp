#include "tuning/eval/field_summary.h"

#include <gtest/gtest.h>

#include "tuning/eval/statistics.h"

namespace ferrule::eval {
namespace {

Prediction predicted(std::string_view expected, std::string_view answer,
                     const std::vector<double>& confidences = {}) {
  const base::JsonTree value = base::tree_of(answer);
  return {{}, score(*base::tree_of(expected), {.value = &*value, .confidences = confidences})};
}

std::vector<double> counts_of(const base::JsonValue& field) {
  return {field["right"].number(), field["wrong"].number(), field["missed"].number(),
          field["invented"].number()};
}

TEST(FieldSummary, CountsEachFieldsOutcomesWithNumbersAndDatesByValue) {
  const base::JsonValue summary = summarise_fields(
      std::vector{predicted(R"({"day": "2027-03-05", "n": [1.50, 2]})",
                            R"({"day": "5 March 2027", "n": [1.5, 3, 4]})"),
                  predicted(R"({"day": null, "n": [7]})", R"({"day": "2027-01-01", "n": [7]})"),
                  predicted(R"({"day": "2027-01-02"})", R"({"day": null})"),
                  predicted(R"({"day": null})", R"({"day": null})")});
  EXPECT_EQ(counts_of(summary["fields"]["/day"]), (std::vector<double>{2, 0, 1, 1}));
  EXPECT_EQ(counts_of(summary["fields"]["/n/*"]), (std::vector<double>{2, 1, 0, 1}));
  EXPECT_EQ(summary["invented"]["count"], 2);
  EXPECT_EQ(summary["invented"]["absent"], 3);
  EXPECT_TRUE(summary["confidence_auroc"].is_null());
}

TEST(FieldSummary, RanksByConfidenceAndNeverFindsAValueThatIsNotThere) {
  const base::JsonValue summary = summarise_fields(
      std::vector{predicted("[1, 2, 3, 4, 5]", "[0, 2, 0, 4]", {0.1, 0.5, 0.5, 0.9})});
  // Of the four pairs of an error and a right value, three are in order and one is a tie.
  EXPECT_EQ(summary["confidence_auroc"], 0.875);
  EXPECT_EQ(summary["review"].items().front()["errors_left"], 3);
  EXPECT_EQ(summary["review"].items()[4],
            (base::JsonValue{{"share_reviewed", 0.3}, {"errors_left", 2}}));
  EXPECT_EQ(summary["review"].items().back()["errors_left"], 1);
}

TEST(FieldSummary, AnAbsentKeyIsNullAndAFilledContainerCountsOnce) {
  EXPECT_EQ(predicted(R"({"a": 1})", R"({"a": 1, "b": null})").score.outcome, Outcome::right);
  const base::JsonValue summary =
      summarise_fields(std::vector{predicted(R"({"tags": [], "seller": {"city": "Ely"}})",
                                             R"({"tags": ["x"], "seller": null})", {0.5, 0.5})});
  EXPECT_EQ(summary["fields"].members().size(), 2);
  EXPECT_EQ(summary["review"].items().front()["errors_left"], 2);
  EXPECT_EQ(summary["review"].items().back()["errors_left"], 0);
}

TEST(FieldSummary, AnOptionalKeyThatBothLeaveOutWasAChanceToInvent) {
  const labels::Label label{{}, base::Schema(R"({"properties": {"a": {}, "b": {}}})"), "{}"};
  Judge judge;
  const base::JsonValue summary =
      summarise_fields(std::vector{judge.judge(label, {R"({"a": 1})"})});
  EXPECT_EQ(summary["invented"]["share"], 0.5);
}

TEST(Statistics, AShareOfNoneStillHasAnInterval) {
  EXPECT_NEAR(share_of(0, 10).high, 0.2775, 1e-4);
  EXPECT_NEAR(share_of(50, 100).low, 0.4038, 1e-4);
}

}  // namespace
}  // namespace ferrule::eval
