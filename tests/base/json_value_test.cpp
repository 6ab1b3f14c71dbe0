#include "base/json_value.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace ferrule::base {
namespace {

using testing::ElementsAre;

TEST(JsonText, OneLineKeepsNumbersKeyOrderAndStrings) {
  EXPECT_EQ(
      on_one_line(" {\n \"z\" : 0.10000000000000000001,\r\n\t\"a\": [\" \\\" \\\\\", 1E+2] }\n"),
      R"({"z":0.10000000000000000001,"a":[" \" \\",1E+2]})");
}

TEST(JsonText, IndentsAllButEmptyContainers) {
  EXPECT_EQ(indented(R"({"a":[1.0,{}],"b,":[ ]})"),
            "{\n  \"a\": [\n    1.0,\n    {}\n  ],\n  \"b,\": []\n}");
}

TEST(JsonText, SplitsOnlyTheOutermostContainer) {
  EXPECT_THAT(json_children(R"({"a:": {"b": [1, 2]}, "c": ","})"),
              ElementsAre(R"("a:")", R"({"b":[1,2]})", R"("c")", R"(",")"));
  EXPECT_THAT(json_children("[ ]"), ElementsAre());
}

TEST(JsonText, AnyBytesMakeAValidString) {
  EXPECT_EQ(json_string("é\"\n\xFF"), "\"é\\\"\\n\uFFFD\"");
  EXPECT_EQ(json_string("a\xE2\x82"), "\"a\uFFFD\"");
}

}  // namespace
}  // namespace ferrule::base
