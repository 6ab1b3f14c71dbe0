#include "extract/surplus.h"

#include <gmock/gmock.h>

#include "extract/mender.h"
#include "extract/values.h"

namespace ferrule::extract {
namespace {

std::string kept(std::string_view json, std::string_view document, std::string schema = "{}") {
  Extracted value = answered(json);
  Mender(base::Schema(std::move(schema)), "").mend(value, document);
  return value.data.text();
}

TEST(Surplus, AListKeepsAnItemAsOftenAsTheDocumentHasIt) {
  EXPECT_EQ(kept(R"(["tea","tea","cake","tea","cake"])", "Tea, cake and more tea"),
            R"(["tea","tea","cake"])");
  EXPECT_EQ(kept(R"([{"n":1,"s":"Scone"},{"n":1,"s":"Scone"}])", "1 Scone, 1 Tea, table 1"),
            R"([{"n":1,"s":"Scone"}])");
}

TEST(Surplus, AValueThatStandsOnceMayBelongToSeveralItems) {
  constexpr auto fares = R"([{"by":"Ferry","sum":12.5},{"by":"Ferry","sum":12.5}])";
  EXPECT_EQ(kept(fares, "Ferry: 12.50 out, 12.50 back"), fares);
}

TEST(Surplus, AnItemThatIsNoCopyMayRepeat) {
  EXPECT_EQ(kept("[true,true,7,7]", "Yes and yes"), "[true,true,7,7]");
  EXPECT_EQ(kept(R"(["debit","debit"])", "Debit: 3, 4", R"({"items": {"enum": ["debit"]}})"),
            R"(["debit","debit"])");
}

TEST(Surplus, AListStaysValid) {
  EXPECT_EQ(kept(R"(["tea","tea"])", "tea", R"({"minItems": 2})"), R"(["tea","tea"])");
}

TEST(Surplus, EvidenceFollowsTheItemsThatMoveUp) {
  Extracted value = answered(R"({"a/b": ["tea", "tea", "cake"]})");
  value.fields[2].confidence = 0.25;
  value.cuts = {{"/a~1b/1", CutBy::budget}, {"/a~1b/2", CutBy::bound}};
  Mender(base::Schema("{}"), "").mend(value, "tea and cake");
  ASSERT_EQ(value.fields.size(), 2);
  EXPECT_EQ(value.fields[1].pointer, "/a~1b/1");
  EXPECT_EQ(value.fields[1].confidence, 0.25);
  EXPECT_EQ(cuts_as_json(value.cuts).text(), R"({"/a~1b/1":"bound"})");
}

TEST(Surplus, OnlyTheLatestItemShowsALoop) {
  const base::SchemaShape shape("{}", {});
  EXPECT_TRUE(ends_in_surplus(R"({"a": [{"b": "tea"}, {"b": "tea"}]})", shape, "tea, cake"));
  EXPECT_FALSE(ends_in_surplus(R"({"a": ["tea", "tea"], "b": ["cake"]})", shape, "tea, cake"));
}

}  // namespace
}  // namespace ferrule::extract
