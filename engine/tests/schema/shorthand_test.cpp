#include "ferrule/shorthand.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>

namespace ferrule {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::StartsWith;

std::string expand(std::string_view text) {
  const SchemaText schema = read_schema_text(text);
  EXPECT_TRUE(schema.from_shorthand) << text;
  return schema.json;
}

std::string error_of(std::string_view text) {
  try {
    return "accepted as " + read_schema_text(text).json;
  } catch (const SchemaError& error) {
    return error.what();
  }
}

TEST(Shorthand, RequiresEveryKeyInTheOrderWritten) {
  EXPECT_EQ(expand(R"({age: 1-150, emotion: "happy" | "pensive" | "busy", bio: "[freetext]"})"),
            R"({"type":"object","properties":{"age":{"type":"integer","minimum":1,"maximum":150},)"
            R"("emotion":{"enum":["happy","pensive","busy"]},"bio":{"type":"string"}},)"
            R"("required":["age","emotion","bio"],"additionalProperties":false})");
}

TEST(Shorthand, NamesTypesAndFormats) {
  EXPECT_EQ(expand("boolean"), R"({"type":"boolean"})");
  EXPECT_EQ(expand("date-time"), R"({"type":"string","format":"date-time"})");
}

TEST(Shorthand, AVerbatimStringIsNotEmpty) {
  EXPECT_EQ(expand("verbatim?"), R"({"type":["string","null"],"minLength":1,"x-verbatim":true})");
  EXPECT_EQ(expand("[verbatim]"),
            R"({"type":"array","items":{"type":"string","minLength":1,"x-verbatim":true}})");
}

TEST(Shorthand, NestsObjectsAndArrays) {
  EXPECT_EQ(expand("[{n: [number]}]"),
            R"({"type":"array","items":{"type":"object","properties":{"n":{"type":"array",)"
            R"("items":{"type":"number"}}},"required":["n"],"additionalProperties":false}})");
}

TEST(Shorthand, KeepsTheEndsOfARangeAsWritten) {
  EXPECT_EQ(expand("-10--5"), R"({"type":"integer","minimum":-10,"maximum":-5})");
  EXPECT_EQ(expand("-0.50 - 1"), R"({"type":"number","minimum":-0.50,"maximum":1})");
  EXPECT_EQ(expand("1e-3-2E+3"), R"({"type":"number","minimum":1e-3,"maximum":2E+3})");
  EXPECT_EQ(expand("0-123456789012345678901234567890"),
            R"({"type":"integer","minimum":0,"maximum":123456789012345678901234567890})");
}

TEST(Shorthand, AQuestionMarkAllowsNull) {
  EXPECT_EQ(expand("date?"), R"({"type":["string","null"],"format":"date"})");
  EXPECT_EQ(expand(R"("a" | "b"?)"), R"({"enum":["a","b",null]})");
  EXPECT_EQ(expand(R"(("a"? | "b")?)"), R"({"enum":["a",null,"b"]})");
  EXPECT_EQ(expand("[string?]"), R"({"type":"array","items":{"type":["string","null"]}})");
  EXPECT_EQ(expand("[string]?"), R"({"type":["array","null"],"items":{"type":"string"}})");
}

TEST(Shorthand, UnitesTypesAndConstants) {
  EXPECT_EQ(expand(R"(integer | "unknown")"),
            R"({"anyOf":[{"type":"integer"},{"const":"unknown"}]})");
  EXPECT_EQ(expand("number | string?"),
            R"({"anyOf":[{"type":"number"},{"type":"string"},{"type":"null"}]})");
  EXPECT_EQ(expand("1.10 | true"), R"({"enum":[1.10,true]})");
}

TEST(Shorthand, TakesQuotedAndNonAsciiKeysAndATrailingComma) {
  EXPECT_THAT(expand("{\r\n \"net \\\"weight\\\"\": number,\r\n größe: string,\r\n}"),
              HasSubstr(R"("required":["net \"weight\"","größe"])"));
}

TEST(Shorthand, WordsInParenthesesAfterAFieldDescribeIt) {
  EXPECT_THAT(expand("{total: number? ( with \"VAT\" (if any),\n  in € ), b: (1 | 2) (which)}"),
              testing::AllOf(HasSubstr(R"x("null"],"description":"with \"VAT\" (if any), in €"})x"),
                             HasSubstr(R"({"enum":[1,2],"description":"which"})")));
  EXPECT_THAT(error_of("{a: string (an (open) one}"),
              HasSubstr("column 12: the description is never"));
  EXPECT_THAT(error_of("{a: string (\xFF)}"), HasSubstr("not UTF-8"));
}

TEST(Shorthand, AllowsFieldsNamedLikeKeywords) {
  EXPECT_THAT(expand("{type: string, items: [string]}"), HasSubstr(R"(["type","items"])"));
  EXPECT_THAT(expand(R"({type: "lamp", watts: 1-100})"), HasSubstr(R"({"const":"lamp"})"));
}

TEST(Shorthand, NamesTheLineAndColumnOfAnError) {
  EXPECT_THAT(error_of("{a: string,\n é: strng}"),
              StartsWith("malformed shorthand at line 2, column 5: expected a type"));
  EXPECT_THAT(error_of("{a: string b: string}"), HasSubstr("column 12: expected ',' or '}'"));
  EXPECT_THAT(error_of("{a: string} x"), HasSubstr("column 13: expected the end"));
  EXPECT_THAT(error_of("{a: 1-}"), HasSubstr("column 7: expected a number"));
  EXPECT_THAT(error_of("{a: 01-12}"), HasSubstr("column 5: expected a number"));
  EXPECT_THAT(error_of(R"({a: "x\)"), HasSubstr("column 5: the string is never closed"));
  EXPECT_THAT(error_of(R"({a: string, "\u0061": date})"), HasSubstr(R"("a" is repeated)"));
  EXPECT_THAT(error_of("{\xFF: string}"), HasSubstr("not UTF-8"));
}

TEST(Shorthand, RefusesWhatWouldNotMeanWhatItSeems) {
  EXPECT_THAT(error_of(R"({name: "string", age: 1-9})"), HasSubstr("without quotes"));
  EXPECT_THAT(error_of(R"({name: "string"?})"), HasSubstr("without quotes"));
  EXPECT_THAT(error_of(R"({age: 1-9, bio: "[text]"})"), HasSubstr("only placeholder"));
  EXPECT_THAT(error_of("{name?: string}"), HasSubstr("name: string?"));
  EXPECT_THAT(error_of("{age: 150-1?}"), AllOf(HasSubstr("column 7"), HasSubstr("write 1-150")));
  EXPECT_THAT(error_of("{“name”: string}"), HasSubstr("curly quotes"));
}

TEST(SchemaText, NamesTheOtherLanguagesThatSchemasComeIn) {
  EXPECT_THAT(error_of("type: object\nrequired: [a]"), HasSubstr("YAML"));
  EXPECT_THAT(error_of("---\ntype: object"), HasSubstr("YAML"));
  EXPECT_THAT(error_of("```json\n{}\n```"), HasSubstr("code fences"));
  EXPECT_THAT(error_of("\n// A lamp\n{}"), AllOf(HasSubstr("line 2"), HasSubstr("comments")));
}

TEST(Shorthand, LimitsNesting) {
  const auto nested = [](std::size_t depth) {
    return std::string(depth, '[') + "string" + std::string(depth, ']');
  };
  EXPECT_THAT(expand(nested(32)), HasSubstr("string"));
  EXPECT_THAT(error_of(nested(33)), HasSubstr("more than 32 levels"));
  EXPECT_THAT(error_of(nested(100'000)), HasSubstr("more than 32 levels"));
}

TEST(SchemaText, ValidJsonIsJsonSchemaAndIsLeftAsItIs) {
  for (const char* text : {R"({ "maximum": 1.10 })", R"({"name": "string"})", "true", "{}"}) {
    const SchemaText schema = read_schema_text(text);
    EXPECT_EQ(schema.json, text);
    EXPECT_FALSE(schema.from_shorthand);
  }
  EXPECT_EQ(read_schema_text("\xEF\xBB\xBF{}").json, "{}");
}

TEST(SchemaText, MalformedJsonIsNeverTakenForShorthand) {
  for (const char* text : {
           R"({"type": "string",})",
           R"({type: "object"})",
           R"({type: "string"})",
           R"({"type": string})",
           R"({type: integer, minimum: 0})",
           R"({type: "array", items: {type: string}})",
           R"({type: "object", properties: {a: {type: "string"}}, required: ["a"]})",
           R"({"type": "object", "properties": {"a": {"type": string}}})",
           R"({"type": "integer", "maximum": 1-5})",
           R"({"name": "string",})",
           R"({"enum": ["a", "b",]})",
           R"({"title": "Lamp" "type": "object"})",
           R"({'type': 'object'})",
           "{\n  // a lamp\n  \"type\": \"object\"\n}",
           R"({"type": "object")",
           "{",
       }) {
    EXPECT_THAT(error_of(text), StartsWith("malformed JSON at line ")) << text;
  }
}

TEST(SchemaText, MalformedJsonIsPlacedInCharacters) {
  EXPECT_THAT(error_of("{\n\"title\": \"é\",}"),
              AllOf(HasSubstr("line 2, column 14"), HasSubstr("unexpected '}'")));
}

TEST(SchemaText, AnEmptyTextIsRefused) { EXPECT_EQ(error_of(" \n"), "the schema is empty"); }

}  // namespace
}  // namespace ferrule
