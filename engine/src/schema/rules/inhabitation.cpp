// Finds which nodes of the rule graph are *inhabited*, which means that some finite JSON value
// satisfies them, and about how many bytes the shortest such value takes.
//
// This is the search for the productive symbols of a grammar, with costs, done by a worklist as in
// Bellman-Ford. A node starts at the cost of its cheapest scalar, or at `unbounded` if it has none.
// An array or object rule computes its cost from the nodes of its members. When that lowers the
// cost of a node that offers the rule, the rules that use that node are queued again.
//
// Take a linked list: an object whose required key "next" holds null or another such object. The
// node for "next" starts at 4, for null, so the object rule gets a finite cost, about that of
// {"next":null}. That is more than 4, so the node for "next" does not change and the queue empties.
// Without the null, the node and the rule each wait for the other and both stay `unbounded`. The
// rule is then dropped, so no output can open an object that it could never close.
//
// Costs cannot show that `uniqueItems` is satisfiable: an array of three distinct booleans has a
// finite cost but does not exist. A rule that needs several distinct items is therefore *withheld*
// from its nodes until its items are known to have enough values. Releasing one such rule can give
// values to the items of another, so `run` alternates between lowering costs and releasing rules.
//
// The invariant is that costs only fall, and that a node has a finite cost only once a value for it
// is known to exist. At the end each node lists just those of its array and object rules that have
// a value, so the recogniser can enter any of them without meeting a dead end.

#include "schema/rules/inhabitation.h"

#include <algorithm>
#include <utility>

#include "schema/rules/distinct.h"

namespace ferrule::schema {
namespace {

using support::unbounded;

SchemaError refuse_unique(const ArrayRule& rule, const std::string& reason) {
  return {"uniqueItems", rule.shape().unique_pointer, reason};
}

}  // namespace

Inhabitation::RuleId Inhabitation::add(Entry entry) {
  entries_.push_back(std::move(entry));
  return static_cast<RuleId>(entries_.size() - 1);
}

Inhabitation::RuleId Inhabitation::add(ArrayRule& rule, Demand unique) {
  const bool needs_distinct = unique == Demand::yes && rule.shape().count.min > 1;
  const RuleId id = add(
      {.array = &rule, .unique = unique, .is_withheld = needs_distinct || unique == Demand::no});
  for (const std::vector<Choice>& choices : rule.shape().positions) {
    for (const Choice& choice : choices) depend(choice.value);
  }
  return id;
}

Inhabitation::RuleId Inhabitation::add(ObjectRule& rule) {
  const RuleId id = add({.object = &rule});
  for (const ObjectRule::Property& property : rule.shape().properties) depend(property.value);
  for (const ObjectRule::Wildcard& wildcard : rule.shape().wildcards) {
    for (const Choice& choice : wildcard.choices) depend(choice.value);
  }
  return id;
}

void Inhabitation::enqueue(Entry& entry) {
  if (!std::exchange(entry.is_queued, true)) queue_.push_back(&entry);
}

void Inhabitation::relax() {
  while (!queue_.empty()) {
    Entry& entry = *queue_.front();
    queue_.pop_front();
    entry.is_queued = false;
    entry.cost = entry.array ? entry.array->settle(work_) : entry.object->settle(work_);
    for (Node* node : entry.owners) {
      if (entry.is_withheld || entry.cost >= node->cost) continue;
      node->cost = entry.cost;
      const std::vector<Entry*>& users = users_[node];
      work_.spend(users.size());
      for (Entry* user : users) enqueue(*user);
    }
  }
}

void Inhabitation::publish() {
  for (const Entry& entry : entries_) {
    work_.spend(4 + entry.owners.size());
    for (Node* node : entry.owners) {
      node->arrays.clear();
      node->objects.clear();
    }
  }
  for (const Entry& entry : entries_) {
    if (entry.cost == unbounded || entry.is_withheld) continue;
    for (Node* node : entry.owners) {
      if (entry.array) node->arrays.push_back(entry.array);
      if (entry.object) node->objects.push_back(entry.object);
    }
  }
}

/// If each position has more values than there are items before it, none can run out.
bool Inhabitation::has_distinct_items(const Entry& entry) try {
  const ArrayRule::Shape& shape = entry.array->shape();
  for (std::uint64_t i = 0; i < shape.positions.size() && i < shape.count.min; ++i) {
    const std::uint64_t needed = i + 1 == shape.positions.size() ? shape.count.min : i + 1;
    work_.spend(support::times(needed, 50));
    if (!has_at_least(*shape.positions[i][0].value, needed)) return false;
  }
  return true;
} catch (const support::Refusal& refusal) {
  throw refuse_unique(*entry.array, refusal.what());
}

void Inhabitation::run() {
  // Values were found after the rules that hold them, so backwards most settle at the first try.
  for (auto entry = entries_.rbegin(); entry != entries_.rend(); ++entry) enqueue(*entry);
  while (!queue_.empty()) {
    relax();
    // Counting distinct items reads the rules of each node, so those must be up to date.
    publish();
    for (Entry& entry : entries_) {
      if (!entry.is_withheld || entry.cost == unbounded) continue;
      if (entry.unique == Demand::no) {
        throw refuse_unique(*entry.array, "it cannot be negated, as it is here");
      }
      if (!has_distinct_items(entry)) continue;
      entry.is_withheld = false;
      enqueue(entry);
    }
  }
  const bool has_long_rule = std::ranges::any_of(entries_, [](const Entry& entry) {
    return entry.array ? is_long(*entry.array) : is_long(*entry.object);
  });
  for (const Entry& entry : entries_) {
    if (has_long_rule && entry.array && entry.array->shape().is_unique &&
        !can_tell_apart(*entry.array, work_)) {
      throw refuse_unique(
          *entry.array,
          "it is not supported for items that must have over a thousand fixed members");
    }
    // For a tuple, failing `has_distinct_items` does not prove that there is no value, so the rule
    // cannot just be dropped.
    if (entry.is_withheld && entry.cost != unbounded && entry.array->shape().positions.size() > 1) {
      throw refuse_unique(
          *entry.array, "it is not supported for a tuple whose required items have so few values");
    }
  }
}

}  // namespace ferrule::schema
