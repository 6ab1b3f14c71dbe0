#include "extract/mender.h"

#include <gmock/gmock.h>

#include "extract/values.h"

namespace ferrule::extract {
namespace {

using testing::ElementsAre;

constexpr std::string_view number = R"({"type": "number"})";
constexpr std::string_view text = R"({"type": ["string", "null"]})";

std::string mended(std::string_view schema, std::string_view json, std::string_view document,
                   const std::string& instructions = "") {
  Extracted value = answered(json);
  Mender(base::Schema(std::string(schema)), instructions).mend(value, document);
  return value.data.text();
}

TEST(Mender, RestoresASeparatorThatWasDroppedOrMisread) {
  EXPECT_EQ(mended(number, "41820", "Gesamtbetrag: 418,20 EUR"), "418.20");
  EXPECT_EQ(mended(number, "-4182", "Gutschrift: -418,20 EUR"), "-418.20");
  EXPECT_EQ(mended(number, "4.904", "Summe 4.904,94"), "4904.94");
  EXPECT_EQ(mended(number, "4.90494", "Summe 4.904,94"), "4904.94");
  EXPECT_EQ(mended(number, "245000", "Total : 2 450,00 €"), "2450.00");
  EXPECT_EQ(mended(number, "12.500", "Car, 12,500 euros"), "12500");
  EXPECT_EQ(mended(number, "12.5", "12.500 EUR, und 19,99 Gebühr"), "12500");
  EXPECT_EQ(mended(number, "7500", "Betrag: 7,50"), "7.50");
  EXPECT_EQ(mended(number, "1299.0", "€12,99"), "12.99");
  EXPECT_EQ(mended(number, "6305" + std::string(36, '0'), "63,05"), "63.05");
  EXPECT_EQ(mended(number, "950", "Lamp, £9.50."), "9.50");

  Extracted value = answered("[7, 41820]");
  Mender(base::Schema("{}"), "").mend(value, "7 zu 418,20");
  EXPECT_TRUE(value.fields[0].marks.empty());
  EXPECT_THAT(value.fields[1].marks, ElementsAre(Mark::separator_corrected));
}

TEST(Mender, LeavesANumberThatMayBeRight) {
  EXPECT_EQ(mended(number, "41820", "Kunde 41820, Betrag 418,20"), "41820");
  EXPECT_EQ(mended(number, "41820", "418,20 oder 41,820"), "41820");
  EXPECT_EQ(mended(number, "25", "Ten tickets at 2.50 each."), "25");
  EXPECT_EQ(mended(number, "418", "418,20"), "418");
  EXPECT_EQ(mended(number, "12", "1,200 or 120"), "12");
  EXPECT_EQ(mended(number, "12500", "1.00 x 12.500"), "12500");
  EXPECT_EQ(mended(R"({"type": "integer"})", "41820", "418,20"), "41820");
}

TEST(Mender, LeavesANumberInAnotherUnit) {
  EXPECT_EQ(mended("{}", R"({"totalCents": 41820, "total": 41820})", "418,20"),
            R"({"totalCents":41820,"total":418.20})");
  EXPECT_EQ(mended(R"({"description": "Height in cm"})", "185", "1.85 m"), "185");
  EXPECT_EQ(mended("{}", R"({"weight_kg": 2.5})", "2,500 g. Postage 4.20."),
            R"({"weight_kg":2.5})");
  EXPECT_EQ(mended("{}", R"({"weight_kg": 25})", "2,5 kg"), R"({"weight_kg":2.5})");
  EXPECT_EQ(mended(number, "950", "£9.50", "Give prices in pence."), "950");
  EXPECT_EQ(mended(R"({"description": "Per cent, e.g. 5"})", "175", "1,75 %"), "1.75");
}

TEST(Mender, AWordForNothingBecomesNull) {
  for (const char* word : {R"("null")", R"("N/A")", R"("None")", R"("not stated.")"})
    EXPECT_EQ(mended(text, word, "A kettle."), "null") << word;
  EXPECT_EQ(mended(R"({"description": "Null if there is none"})", R"("none")", "A kettle."),
            "null");
  EXPECT_EQ(mended(R"({"properties": {"a": {"enum": ["unknown", null]}, "b": {}}})",
                   R"({"a": "unknown", "b": "unknown"})", "A kettle."),
            R"({"a":"unknown","b":null})");
}

TEST(Mender, TheWordStaysIfTheDocumentOrTheSchemaHasIt) {
  EXPECT_EQ(mended(text, R"("N/A")", "Serial: n/a"), R"("N/A")");
  EXPECT_EQ(mended(R"({"type": "string"})", R"("N/A")", "A kettle."), R"("N/A")");
  EXPECT_EQ(mended(R"({"description": "Write N/A if absent"})", R"("N/A")", "A kettle."),
            R"("N/A")");
  EXPECT_EQ(mended(R"({"anyOf": [{"$ref": "#/$defs/a"}, {"type": "null"}, {"type": "integer"}],
                       "$defs": {"a": {"enum": ["none"]}}})",
                   R"("none")", "A kettle."),
            R"("none")");
}

TEST(Mender, AnAlteredValueBecomesNullWhereItMay) {
  Extracted value = answered(R"({"a": 25, "b": 25})");
  for (Field& field : value.fields) field.marks.insert(Mark::altered);
  Mender(base::Schema(R"({"properties": {"a": {}, "b": {"type": "integer"}}})"), "")
      .mend(value, "Qty: 250");
  EXPECT_EQ(value.data.text(), R"({"a":null,"b":25})");
}

}  // namespace
}  // namespace ferrule::extract
