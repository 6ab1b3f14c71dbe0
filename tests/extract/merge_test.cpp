#include "extract/merge.h"

#include <gmock/gmock.h>

#include "extract/values.h"

namespace ferrule::extract {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;

Extracted merged(const std::vector<Extracted>& parts, std::string_view schema = "{}") {
  return merge(parts, base::SchemaShape(schema, {}));
}

TEST(Merge, DropsWhatTwoChunksReadInOnePlaceAndKeepsRealDuplicates) {
  // The second chunk starts inside the first.
  const Extracted value =
      merged({answered(R"([{"part": "bolt"}, {"part": "nut"}])", "bolt nut"),
              answered(R"([{"part": "nut"}, {"part": "bolt"}])", "     nut bolt")});
  EXPECT_EQ(value.data.text(), R"([{"part":"bolt"},{"part":"nut"},{"part":"bolt"}])");
  EXPECT_EQ(value.fields.at(2).pointer, "/2/part");
  EXPECT_EQ(value.fields.at(2).span, (values::Span{9, 13}));
}

TEST(Merge, TwoReadingsOfOnePlaceBothStayAndConflict) {
  const Extracted value = merged({answered(R"([["battery", true]])", "battery"),
                                  answered(R"([["battery", false]])", "battery")});
  EXPECT_EQ(value.data.text(), R"([["battery",true],["battery",false]])");
  EXPECT_THAT(value.fields.at(3).marks, ElementsAre(Mark::conflict));
}

TEST(Merge, AStatedValueBeatsNullWithoutAConflict) {
  const Extracted value = merged({answered(R"({"a": null, "b": 5, "c": null})", "5", 0.9),
                                  answered(R"({"a": "x", "b": 5.0, "c": null})", "x 5", 0.2)});
  EXPECT_EQ(value.data.text(), R"({"a":"x","b":5,"c":null})");
  for (const Field& field : value.fields) EXPECT_THAT(field.marks, IsEmpty());
  EXPECT_EQ(value.fields.at(2).confidence, 0.2);
}

TEST(Merge, MarksAConflictAndPrefersWhatIsInTheDocument) {
  const Extracted value =
      merged({answered(R"({"total": 99})", "", 0.9), answered(R"({"total": 12})", "12", 0.3),
              answered(R"({"total": 15})", "15", 0.6)});
  EXPECT_EQ(value.data.text(), R"({"total":15})");
  EXPECT_THAT(value.fields.at(0).marks, ElementsAre(Mark::conflict));
  EXPECT_THAT(value.fields.at(0).alternatives, ElementsAre(99, 12));
}

TEST(Merge, KeepsToUniqueItemsAndNamesAnArrayThatIsFull) {
  const Extracted value = merged({answered("[1, 2]"), answered("[2, 3, 4]")},
                                 R"({"uniqueItems": true, "maxItems": 3})");
  EXPECT_EQ(value.data.text(), "[1,2,3]");
  EXPECT_EQ(cuts_as_json(value.cuts).text(), R"({"":"bound"})");
}

TEST(Merge, ACutFollowsItsValue) {
  Extracted second = answered(R"({"a": ["y"]})");
  second.cuts = {{"/a/0", CutBy::budget}};
  EXPECT_EQ(cuts_as_json(merged({answered(R"({"a": ["x"]})"), second}).cuts).text(),
            R"({"/a/1":"budget"})");
}

TEST(Merge, ACutValueThatLosesLeavesNoMark) {
  Extracted runaway = answered(R"({"fee": 0.0000})");
  runaway.cuts = {{"/fee", CutBy::bound}, {"", CutBy::budget}};
  const Extracted value =
      merged({runaway, answered(R"({"fee": 1.75})", "1.75")}, R"({"properties": {"fee": {}}})");
  EXPECT_EQ(value.data.text(), R"({"fee":1.75})");
  EXPECT_THAT(value.cuts, IsEmpty());
}

TEST(Merge, ACutStaysIfNoOtherChunkStatesTheValueOrAKeyWasLost) {
  Extracted nulled = answered(R"({"a": null})");
  nulled.fields[0].marks = {Mark::altered};
  nulled.cuts = {{"/a", CutBy::bound}, {"", CutBy::budget}};
  EXPECT_EQ(cuts_as_json(merged({answered(R"({"a": null, "b": 1})", "", 0.1), nulled},
                                R"({"properties": {"a": {}, "b": {}}})")
                             .cuts)
                .text(),
            R"({"":"budget","/a":"bound"})");
}

}  // namespace
}  // namespace ferrule::extract
