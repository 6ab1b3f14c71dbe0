#include <gmock/gmock.h>

#include "extract/values.h"

namespace ferrule::extract {
namespace {

using testing::ElementsAre;
using testing::IsEmpty;
using values::Span;

TEST(Evidence, SpansAreInCodePoints) {
  const Extracted value = answered(R"(["北京", 12.5])", "🙂发往北京，12.50元");
  EXPECT_EQ(value.fields[0].span, (Span{3, 5}));
  EXPECT_EQ(value.fields[1].span, (Span{6, 11}));
}

TEST(Evidence, AValueTakesAPlaceThatNoOtherHas) {
  const Extracted value = answered(R"({"a": "Agra Airport", "b": "Agra", "c": [2, 2, 2]})",
                                   "Agra Airport serves Agra: 2 and 2");
  EXPECT_EQ(value.fields[1].span, (Span{20, 24}));
  EXPECT_EQ(value.fields[2].span, (Span{26, 27}));
  EXPECT_EQ(value.fields[3].span, (Span{32, 33}));
  EXPECT_TRUE(value.fields[4].span);
}

TEST(Evidence, MarksAnInventedDateAMisreadNumberAndALeakFromAnExample) {
  Extracted value =
      answered(R"(["2027-01-05", 234, "Leeds", 2.34, null, true])", "It costs 2,34 euros.");
  const std::vector<model::Example> examples{
      {.text = "Collect it.", .answer = R"({"town": "Leeds"})"}};
  mark_unlocated(value, base::SchemaShape("{}", {}), "It costs 2,34 euros.", text_of(examples));
  EXPECT_THAT(value.fields[0].marks, ElementsAre(Mark::not_in_document));
  EXPECT_THAT(value.fields[1].marks, ElementsAre(Mark::not_in_document));
  EXPECT_THAT(value.fields[2].marks, ElementsAre(Mark::not_in_document, Mark::only_in_example));
  for (const Field& field : std::span(value.fields).subspan(3)) EXPECT_THAT(field.marks, IsEmpty());
}

TEST(Evidence, AClassAndTheCodeOfACurrencysSignAreNotInvented) {
  constexpr std::string_view text = "Second-hand, $5";
  Extracted value = answered(R"({"state": "used", "in": "USD", "or": "EUR"})", text);
  mark_unlocated(value, base::SchemaShape(R"({"properties": {"state": {"enum": ["used"]}}})", {}),
                 text, "");
  EXPECT_THAT(value.fields[0].marks, IsEmpty());
  EXPECT_EQ(value.fields[1].span, (Span{13, 14}));
  EXPECT_THAT(value.fields[2].marks, ElementsAre(Mark::not_in_document));
}

TEST(Evidence, MarksAPartOfAWordAndAnItemThatHasNoPlaceOfItsOwn) {
  constexpr std::string_view text = "é kettles, pan, pan";
  Extracted value = answered(R"(["kettle", "pan", "pan", "pan"])", text);
  mark_unlocated(value, base::SchemaShape("{}", {}), text, "");
  mark_repeats(value);
  EXPECT_EQ(value.fields[0].span, (Span{2, 8}));
  EXPECT_THAT(value.fields[0].marks, ElementsAre(Mark::part_of_word));
  EXPECT_THAT(value.fields[2].marks, IsEmpty());
  EXPECT_THAT(value.fields[3].marks, ElementsAre(Mark::repeated));
}

}  // namespace
}  // namespace ferrule::extract
