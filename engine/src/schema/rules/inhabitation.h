#pragma once

#include <deque>
#include <unordered_map>
#include <vector>

#include "schema/rules/array_rule.h"
#include "schema/rules/object_rule.h"

namespace ferrule::schema {

/// Finds which nodes have a value, and its cost, as a least fixed point. Every array and object
/// rule starts with none, and is settled again whenever one of its values gets cheaper, so a
/// recursion that never bottoms out stays empty.
class Inhabitation {
 public:
  /// A rule's number here.
  enum class RuleId : std::uint32_t {};

  explicit Inhabitation(support::Work& work) : work_(work) {}

  RuleId add(ArrayRule& rule, Demand unique);
  RuleId add(ObjectRule& rule);
  void offer(RuleId rule, Node& node) {
    entries_[static_cast<std::size_t>(rule)].owners.push_back(&node);
  }

  /// Sets each node's cost, and gives it those of its rules that can be satisfied.
  void run();

 private:
  struct Entry {
    ArrayRule* array = nullptr;
    ObjectRule* object = nullptr;
    Demand unique = Demand::none;
    std::vector<Node*> owners{};
    /// What it would cost if it were not withheld.
    std::uint64_t cost = support::unbounded;
    /// It needs several distinct items, and is not yet known to have them.
    bool is_withheld = false;
    bool is_queued = false;
  };

  RuleId add(Entry entry);
  void depend(const Node* value) { users_[value].push_back(&entries_.back()); }
  void enqueue(Entry& entry);
  void relax();
  void publish();
  bool has_distinct_items(const Entry& entry);

  support::Work& work_;
  std::deque<Entry> entries_;
  std::deque<Entry*> queue_;
  std::unordered_map<const Node*, std::vector<Entry*>> users_;
};

}  // namespace ferrule::schema
