#include "labels/splits.h"

#include <algorithm>
#include <map>
#include <numeric>
#include <string_view>
#include <utility>

#include "base/seeded.h"
#include "base/text.h"

namespace ferrule::labels {
namespace {

using Group = std::vector<std::size_t>;

/// The indices of the records that share a group or a text, directly or through others.
std::vector<Group> connected_groups(const std::vector<Record>& records) {
  std::vector<std::size_t> parent(records.size());
  std::iota(parent.begin(), parent.end(), 0);
  const auto root = [&](std::size_t i) {
    while (parent[i] != i) i = parent[i] = parent[parent[i]];
    return i;
  };
  using FirstUses = std::map<std::string_view, std::size_t>;
  const auto join = [&](FirstUses& first_uses, std::string_view key, std::size_t i) {
    const std::size_t first = root(first_uses.emplace(key, i).first->second);
    parent[root(i)] = first;
  };
  FirstUses texts;
  FirstUses names;
  for (std::size_t i = 0; i < records.size(); ++i) {
    join(texts, base::trim(records[i].text), i);
    if (!records[i].group.empty()) join(names, records[i].group, i);
  }
  std::map<std::size_t, Group> by_root;
  for (std::size_t i = 0; i < records.size(); ++i) by_root[root(i)].push_back(i);
  std::vector<Group> groups;
  groups.reserve(by_root.size());
  for (auto& [first, group] : by_root) groups.push_back(std::move(group));
  // By name, so that the order of a file's rows does not decide where a group goes.
  std::ranges::stable_sort(
      groups, {}, [&](const Group& group) { return std::string_view(records[group[0]].group); });
  return groups;
}

}  // namespace

Splits split_by_group(std::vector<Record> records, std::uint64_t seed) {
  std::vector<Group> groups = connected_groups(records);
  if (groups.size() < 2) {
    throw base::InputError("cannot split the records: that takes at least two groups, and there " +
                           std::string(groups.empty() ? "are no records" : "is one"));
  }
  base::Seeded random(seed);
  random.shuffle(groups);
  const auto one_in = [&](std::size_t n) {
    return std::max<std::size_t>(1, (groups.size() + n / 2) / n);
  };
  const std::size_t test_end = one_in(5);
  const std::size_t dev_end = test_end + (groups.size() > 2 ? one_in(8) : 0);
  Splits splits;
  for (std::size_t i = 0; i < groups.size(); ++i) {
    std::vector<Record>& split = i < test_end  ? splits.test
                                 : i < dev_end ? splits.dev
                                               : splits.train;
    for (const std::size_t index : groups[i]) split.push_back(std::move(records[index]));
  }
  for (std::vector<Record>* split : {&splits.train, &splits.dev, &splits.test}) {
    random.shuffle(*split);
  }
  return splits;
}

}  // namespace ferrule::labels
