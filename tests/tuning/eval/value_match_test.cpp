#include "tuning/eval/value_match.h"

#include <gmock/gmock.h>

#include "tuning/eval/field_summary.h"

namespace ferrule::eval {
namespace {

using testing::ElementsAre;

/// The values that are right, expected and answered.
std::vector<std::size_t> counts(std::string_view expected, std::string_view answered,
                                std::string_view accept = "null") {
  const ValueMatch match = match_values(*base::tree_of(expected), base::tree_of(answered).get(),
                                        base::JsonValue::parse(accept));
  return {match.right, match.expected, match.answered.size()};
}

TEST(ValueMatch, StatingNothingCountsForNothing) {
  constexpr auto label = R"({"a": null, "b": "", "c": [], "d": false})";
  EXPECT_THAT(counts(label, label), ElementsAre(1, 1, 1));
  EXPECT_THAT(counts(label, R"({"a": "x", "d": null})"), ElementsAre(0, 1, 1));
  EXPECT_EQ(match_values(*base::tree_of(label), nullptr, nullptr).expected, 1);
}

TEST(ValueMatch, EachLabelIsMatchedOnceAtItsPathInAnyOrder) {
  EXPECT_THAT(counts(R"({"a": [{"n": 1}, {"n": 2}], "n": 3})",
                     R"({"a": [{"n": 2}, {"n": 2}, {"n": 3}, {"n": 1}]})"),
              ElementsAre(2, 3, 4));
}

TEST(ValueMatch, StringsAgreeByLettersAndDigitsAndNumbersByValue) {
  EXPECT_THAT(
      counts(R"(["École St. Jean, 3", 1.50, "北京"])", R"(["éCOLE st jean 3", 15e-1, "北京。"])"),
      ElementsAre(3, 3, 3));
  EXPECT_THAT(counts(R"([1.5, -2, "北京", "é"])", R"([15, 2, "南京", "e"])"), ElementsAre(0, 4, 4));
}

TEST(ValueMatch, AnAcceptedSpellingStandsForItsLabel) {
  constexpr auto accept = R"({"pay.sum": ["$138"]})";
  EXPECT_THAT(counts(R"({"pay": {"sum": "138 dollars"}})", R"({"pay": {"sum": "138"}})", accept),
              ElementsAre(1, 1, 1));
  EXPECT_THAT(counts(R"({"pay": {"sum": null}})", R"({"pay": {"sum": "138"}})", accept),
              ElementsAre(0, 0, 1));
}

TEST(ValueMatch, CalibrationErrorWeighsEachBinByItsValues) {
  const std::vector confidences{0.95, 0.95, 0.1, 1.0, 0.25};
  const Score score{.values = match_values(*base::tree_of("[1, 4]"),
                                           base::tree_of("[1, 2, null, 3, 4]").get(), nullptr,
                                           confidences)};
  const base::JsonValue summary = summarise_fields(std::vector{Prediction{{}, score}});
  EXPECT_NEAR(summary["calibration_error"].number(), ((2.9 - 1) + (1 - 0.25)) / 4, 1e-9);
}

}  // namespace
}  // namespace ferrule::eval
