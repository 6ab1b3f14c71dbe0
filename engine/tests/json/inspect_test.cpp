#include <gmock/gmock.h>

#include "ferrule/schema.h"

namespace ferrule {
namespace {

using testing::ElementsAre;
using testing::Field;

auto at(const char* pointer) { return Field(&KeywordUse::pointer, pointer); }

TEST(Inspect, EveryKeywordIsEitherEnforcedOrListedAsIgnored) {
  const SchemaReport report = inspect_schema(
      R"({"title": "T", "items": {"format": "colour", "minimum": 1, "x-unit": "m"}, "then": false})");
  EXPECT_THAT(report.enforced, ElementsAre(at("#/items"), at("#/items/minimum")));
  EXPECT_THAT(report.ignored,
              testing::UnorderedElementsAre(at("#/title"), at("#/then"), at("#/items/format"),
                                            at("#/items/x-unit")));
}

TEST(Inspect, AVerbatimStringHasASampleWithNoDocument) {
  const SchemaReport report = inspect_schema(
      R"({"type": "array", "minItems": 1, "x-verbatim": true,
          "items": {"type": "string", "minLength": 2, "x-verbatim": true}})");
  EXPECT_THAT(report.enforced, testing::Contains(at("#/items/x-verbatim")));
  EXPECT_THAT(report.ignored, ElementsAre(at("#/x-verbatim")));
  EXPECT_EQ(report.sample, R"(["aa"])");
}

TEST(Inspect, TheSampleIsAShortestValue) {
  EXPECT_EQ(inspect_schema(R"({"type": "array", "minItems": 4, "uniqueItems": true,
                               "items": {"type": "string", "pattern": "^[ab]+$"}})")
                .sample,
            R"(["a","b","aa","ab"])");
  EXPECT_EQ(inspect_schema(R"({"type": "string", "format": "date"})").sample, R"("1111-11-11")");
}

}  // namespace
}  // namespace ferrule
