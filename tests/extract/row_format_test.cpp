#include "extract/row_format.h"

#include <gmock/gmock.h>

#include "extract/values.h"
#include "ferrule/shorthand.h"

namespace ferrule::extract {
namespace {

using testing::HasSubstr;
using testing::StartsWith;

std::string as_jsonl(const ResultRow& row, bool is_first = false) {
  return jsonl_format({.schema = base::Schema("{ }")})->lay_out(row, is_first).before;
}

std::unique_ptr<RowFormat> table_for(std::string_view schema, std::vector<std::string> input = {}) {
  return table_format(
      {.schema = base::Schema(read_schema_text(schema).json), .input_names = std::move(input)},
      ',');
}

TEST(JsonlFormat, KeepsNumbersExactAndOtherColumnsApart) {
  const ResultRow row{{.id = 7, .text = "a 18446744073709551617", .input = {{"status", "sold"}}},
                      answered(R"({"n": 18446744073709551617})", "a 18446744073709551617", 0.25)};
  EXPECT_EQ(as_jsonl(row, true),
            R"({"id":7,"status":"ok","data":{"n":18446744073709551617},)"
            R"("fields":{"/n":{"confidence":0.25,"pressure":0,"span":[2,22]}},)"
            R"("input":{"status":"sold"},"text":"a 18446744073709551617","schema":{},"stamp":")");
}

TEST(JsonlFormat, NamesEachCutFieldOnceWithItsCause) {
  const std::vector<Cut> cuts =
      cuts_of({.cut_short = {"/bio", ""}, .bounds_reached = {"/name", "/bio"}});
  EXPECT_THAT(as_jsonl({{.id = 1}, {.data = base::JsonValue::object(), .cuts = cuts}}),
              StartsWith(R"({"id":1,"status":"incomplete","data":{},)"
                         R"("cut":{"/bio":"budget","":"budget","/name":"bound"})"));
}

TEST(JsonlFormat, AnErrorHasNullData) {
  EXPECT_THAT(as_jsonl({{.id = 1, .error = "\"t\" is bad"}}),
              StartsWith(R"({"id":1,"status":"error","data":null,"error":"\"t\" is bad")"));
}

TEST(TableFormat, HasAColumnForEachFieldThatNoOtherCanBeTakenFor) {
  const auto table = table_for("{ID: string, at: {city: string}?, tags: [string]}", {"status"});
  EXPECT_EQ(table->header(),
            "id,status,data.ID,at.city,tags,confidence.ID,confidence.at.city,confidence.tags,"
            "span.ID,span.at.city,span.tags,marks,cut,error,warning,input.status,extra,text,stamp");
  const ResultRow row{{.id = 1, .text = "A7", .input = {{"status", 2}, {"late", true}}},
                      answered(R"({"ID": "A7", "at": null, "tags": ["x"], "more": 3})", "A7", 0.5)};
  EXPECT_EQ(
      table->lay_out(row, true).before,
      R"(1,ok,A7,,"[""x""]",0.5,0.5,0.5,"[0,2]",,,,,,,2,"{""/more"":3,""input.late"":true}",A7,)");
}

TEST(TableFormat, NoTextBecomesAFormula) {
  const ResultRow row{{.id = "@id", .text = " =A1", .input = {{"note", "\t+1"}}},
                      answered(R"({"=a": "-2+3", "b": -2})")};
  const auto table = table_for(R"({"=a": string, b: number})", {"note"});
  EXPECT_THAT(table->header(), StartsWith("id,status,'=a,b,"));
  EXPECT_EQ(table->lay_out(row, true).before, "'@id,ok,'-2+3,-2,1,1,,,,,,,\"'\t+1\",,' =A1,");
}

TEST(TableFormat, AValueFilledInForTheBudgetIsBlankAndNamed) {
  ResultRow row{{.id = 1}, answered(R"({"a": 5, "b": 0, "c": [7, 0]})")};
  row.value.fields[1].marks = row.value.fields[3].marks = {Mark::filled};
  const std::string line =
      table_for("{a: number, b: number, c: [number]}")->lay_out(row, true).before;
  EXPECT_THAT(line, HasSubstr(R"(,5,,"[7, null]",)"));
  EXPECT_THAT(line, HasSubstr(R"(""/b"":[""filled""])"));
}

}  // namespace
}  // namespace ferrule::extract
