#include "labels/splits.h"

#include <gtest/gtest.h>

#include <map>

#include "base/seeded.h"
#include "documents/document.h"

namespace ferrule::labels {
namespace {

TEST(Splits, KeepEveryRecordAndPartNoGroupOrText) {
  for (std::uint64_t seed = 0; seed < 50; ++seed) {
    base::Seeded random(seed);
    std::vector<Record> records(60);
    for (Record& record : records) {
      record.text = "text " + std::to_string(random.below(200));
      if (random.below(2) == 0) record.group = std::to_string(random.below(20));
    }
    const Splits splits = split_by_group(records, seed);
    std::map<std::string, const std::vector<Record>*> homes;
    for (const std::vector<Record>* split : {&splits.train, &splits.dev, &splits.test}) {
      ASSERT_FALSE(split->empty());
      for (const Record& record : *split) {
        EXPECT_EQ(homes.emplace(record.text, split).first->second, split);
        EXPECT_TRUE(record.group.empty() ||
                    homes.emplace(record.group, split).first->second == split);
      }
    }
    EXPECT_EQ(splits.train.size() + splits.dev.size() + splits.test.size(), records.size());
  }
}

TEST(Splits, OneGroupCannotBeSplit) {
  EXPECT_THROW(split_by_group({{.text = "a", .group = "g"}, {.text = "b", .group = "g"}}, 0),
               base::InputError);
}

}  // namespace
}  // namespace ferrule::labels
