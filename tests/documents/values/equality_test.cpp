#include "documents/values/equality.h"

#include <gtest/gtest.h>

namespace ferrule::values {
namespace {

bool same(std::string_view a, std::string_view b) {
  return is_same_value(*base::tree_of(a), *base::tree_of(b));
}

TEST(Equality, ComparesNumbersByValueAndStringsByLetter) {
  EXPECT_TRUE(same("34.50", "3.45e1"));
  EXPECT_TRUE(same("null", "null"));
  EXPECT_FALSE(same("9007199254740993", "9007199254740992"));
  EXPECT_FALSE(same("7", R"("7")"));
  EXPECT_FALSE(same(R"("007")", R"("7")"));
  EXPECT_FALSE(same(R"("Kettle")", R"("kettle")"));
}

TEST(Equality, ComparesUnambiguousDatesByValue) {
  EXPECT_TRUE(same(R"("2024-03-05")", R"("Tue, 5 Mar 2024")"));
  EXPECT_TRUE(same(R"("3/25/2024")", R"("2024年3月25日")"));
  EXPECT_TRUE(same(R"("3/3/2024")", R"("2024-03-03")"));
  EXPECT_TRUE(same(R"("2024-03-05T23:30:00-02:00")", R"("2024-03-06T01:30:00.000Z")"));
  EXPECT_FALSE(same(R"("2024-03-05")", R"("2024-03-06")"));
  EXPECT_FALSE(same(R"("2024-03-05")", R"("2024-03-05T00:00:00")"));
  EXPECT_FALSE(same(R"("2024-03-05T14:30:00Z")", R"("2024-03-05T14:30:00")"));
  for (const char* unclear : {R"("05/03/2024")", R"("5-Mar-24")", R"("5-7 March 2024")",
                              R"("by 5 March 2024")", R"("March 2024")"}) {
    EXPECT_FALSE(same(R"("2024-03-05")", unclear)) << unclear;
  }
}

}  // namespace
}  // namespace ferrule::values
