#include "labels/enum_version.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <string>
#include <vector>

#include "base/seeded.h"

namespace ferrule::labels {
namespace {

TEST(EnumVersion, ChoicesDoNotDependOnTheOrderOfThePool) {
  std::vector<Record> pool;
  for (int number = 10; number < 50; ++number) {
    const std::string town = "Town " + std::to_string(number);
    pool.push_back({.data = {{"town", town}},
                    .schema = R"({"properties": {"town": {"type": "string"}}})",
                    .text = "A road leads to " + town});
  }
  const std::vector<Record> asked{pool.front()};
  const std::string schema = with_enums(asked, pool, 0).front().schema;
  EXPECT_THAT(schema, testing::HasSubstr(R"("Town 10")"));
  base::Seeded(1).shuffle(pool);
  EXPECT_EQ(with_enums(asked, pool, 0).front().schema, schema);
}

}  // namespace
}  // namespace ferrule::labels
