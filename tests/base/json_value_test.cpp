#include "base/json_value.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace ferrule::base {
namespace {

using testing::ElementsAre;

TEST(JsonValue, OneLineKeepsNumbersKeyOrderAndStrings) {
  EXPECT_EQ(
      on_one_line(" {\n \"z\" : 0.10000000000000000001,\r\n\t\"a\": [\" \\\" \\\\\", 1E+2] }\n"),
      R"({"z":0.10000000000000000001,"a":[" \" \\",1E+2]})");
}

TEST(JsonValue, IndentsAllButEmptyContainers) {
  EXPECT_EQ(indented(R"({"a":[1.0,{}],"b,":[ ]})"),
            "{\n  \"a\": [\n    1.0,\n    {}\n  ],\n  \"b,\": []\n}");
}

TEST(JsonValue, BuildsEachKindOfValue) {
  JsonValue value{
      {"s", "7"}, {"n", 7}, {"x", 0.5}, {"b", true}, {"o", {{"none", std::optional<int>()}}}};
  value.add("list", std::vector<std::string>{"a", "b"});
  value.add("empty", JsonValue::array());
  EXPECT_EQ(value.text(),
            R"({"s":"7","n":7,"x":0.5,"b":true,"o":{"none":null},"list":["a","b"],"empty":[]})");
}

TEST(JsonValue, ItsPartsKeepTheirSpelling) {
  const auto value = JsonValue::parse(R"({"\u0061:": {"b": [-0, 1.50]}, "c": "\u00e9,"})");
  EXPECT_EQ(value["a:"].text(), R"({"b":[-0,1.50]})");
  EXPECT_THAT(value["a:"]["b"].items(), ElementsAre(JsonValue::raw("-0"), JsonValue::raw("1.50")));
  EXPECT_EQ(value["c"].text(), R"("\u00e9,")");
  EXPECT_EQ(value["c"].string(), "é,");
  EXPECT_TRUE(value["d"]["e"].is_null());
  EXPECT_THAT(JsonValue::raw("[ ]").items(), ElementsAre());
}

TEST(JsonValue, AnUpdateKeepsTheOrderOfKeys) {
  JsonValue value = JsonValue::raw("{ }\n");
  value.add("a", 1);
  value.update({{"b", 2}, {"a", 3}, {"c", 4}});
  EXPECT_EQ(value.without({"b"}).text(), R"({"a":3,"c":4})");
}

TEST(JsonValue, ChangesPartsOfATree) {
  const JsonTree tree = tree_of(R"({"a": [1.0, {}], "b": "x"})");
  EXPECT_EQ(JsonValue(*tree, {{tree->find("b"), nullptr}}).text(), R"({"a":[1.0,{}],"b":null})");
}

TEST(JsonValue, RefusesBadTextAndTheWrongKind) {
  EXPECT_THROW(JsonValue::parse("{\"a\": NaN}"), JsonError);
  EXPECT_THROW(JsonValue::parse(std::string_view("1\0x", 3)), JsonError);
  EXPECT_THROW(static_cast<void>(JsonValue("1").number()), JsonError);
  EXPECT_THROW(static_cast<void>(JsonValue(1).string()), JsonError);
}

TEST(JsonValue, AnyDepthIsSafe) {
  constexpr std::size_t depth = 1'000'000;
  const auto deep = JsonValue::parse(std::string(depth, '[') + std::string(depth, ']'));
  EXPECT_EQ(deep.items().at(0).text().size(), 2 * (depth - 1));
  EXPECT_THROW(static_cast<void>(deep.tree()), SchemaError);
}

TEST(JsonValue, AnyBytesMakeAValidString) {
  EXPECT_EQ(json_string("é\"\n\xFF"), "\"é\\\"\\n\uFFFD\"");
  EXPECT_EQ(json_string("a\xE2\x82"), "\"a\uFFFD\"");
}

}  // namespace
}  // namespace ferrule::base
