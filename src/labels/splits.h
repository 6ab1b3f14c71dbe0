#pragma once

#include <cstdint>
#include <vector>

#include "labels/labelled.h"

namespace ferrule::labels {

struct Splits {
  std::vector<Record> train{};
  std::vector<Record> dev{};
  std::vector<Record> test{};
};

/// Gives a fifth of the groups to `test` and an eighth to `dev`, each in a random order. Records
/// with the same text count as one group, and one without a group as its own. `dev` is empty if
/// there are only two. Throws InputError if there are fewer.
Splits split_by_group(std::vector<Record> records, std::uint64_t seed);

}  // namespace ferrule::labels
