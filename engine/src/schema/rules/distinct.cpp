// Keeps `uniqueItems` from leading the output into a dead end.
//
// Refusing a duplicate item at its closing bracket is too late, because by then the item may have
// no other way to end. So the recogniser asks earlier whether the item can still differ from its
// possible *duplicates*, the earlier items that it equals so far. By the pigeonhole principle, an
// item with n of them can differ if it has n + 1 endings. It is therefore enough to enumerate
// endings and to stop at n + 1, with the answer "plenty". If there are fewer, they are compared
// with those items.
//
// Suppose that each item is a pair of booleans, and that the output so far is
//
//   [[true,true],[true,false],[
//
// Writing `true` next would leave two possible duplicates. The enumeration finds just two endings,
// and they are those two, so `true` is refused and only `false` may follow. If the second member of
// a pair could also be any string, that member alone would have three values or more, and the
// answer would be "plenty".
//
// The invariant is that values are compared as canonical texts, which have sorted keys and one
// spelling for each number and string, so two texts are equal just when their values are. A list
// that the enumerator returns is complete. Note the sense of its results: false or null means
// "plenty", which is the good outcome, and it unwinds the whole search.
//
// Nearly always the search ends at once, since one member with plenty of values gives the whole
// item plenty of endings. Only items with few possible values are ever listed in full.

#include "schema/rules/distinct.h"

#include <algorithm>
#include <map>
#include <set>

#include "schema/rules/number_rule.h"
#include "schema/rules/string_rule.h"
#include "schema/spelling.h"
#include "schema/verbatim/span_rule.h"

namespace ferrule::schema {
namespace {

using support::add;
using Texts = std::set<std::string, std::less<>>;

/// A listing takes stack for each member, and counts as plenty past this many. With no run of fixed
/// members over `longest_run`, that is true.
constexpr std::size_t max_depth = 4'000;
constexpr std::uint64_t longest_run = 1'000;
/// A longer value is unlike any that a model has written.
constexpr std::size_t max_bytes = std::size_t{1} << 22;

/// Its methods return false, or null, once there are `limit` texts or more.
class Enumerator {
 public:
  const Texts* values(const Node& node, std::uint64_t limit) {
    // A node that is met inside itself can be nested to any depth.
    if (depth_ > max_depth || std::ranges::count(open_, &node) > 0) return nullptr;
    if (const auto known = known_.find(&node); known != known_.end()) {
      return known->second.size() < limit ? &known->second : nullptr;
    }
    open_.push_back(&node);
    Texts texts;
    const bool is_few = list_scalars(node, {texts, limit}) && list_containers(node, {texts, limit});
    open_.pop_back();
    return is_few ? &(known_[&node] = std::move(texts)) : nullptr;
  }

  struct Output {
    Texts& texts;
    std::uint64_t limit;

    [[nodiscard]] bool add(std::string text) const {
      return text.size() <= max_bytes && (texts.insert(std::move(text)), texts.size() < limit);
    }
  };

  bool list_endings(const ArrayRule& rule, const Progress& progress, Entries& items,
                    const Output& out) {
    if (rule.can_close(progress) && !out.add(canonical_text('[', items))) return false;
    const ArrayRule::Shape& shape = rule.shape();
    // The other items of a unique array use up values, so an item needs this many more to prove
    // that there are plenty of endings.
    const std::uint64_t spare = shape.is_unique ? items.size() + shape.count.min : 0;
    return std::ranges::all_of(rule.choices(progress.count), [&](const Choice& choice) {
      const std::optional<Progress> next = rule.take(progress, choice);
      return !next || each_value(*choice.value, add(out.limit, spare), "", items, [&] {
        const bool repeats = shape.is_unique && std::ranges::count(items, items.back()) > 1;
        return repeats || list_endings(rule, *next, items, out);
      });
    });
  }

  bool list_endings(const ObjectRule& rule, const Progress& progress, Entries& members,
                    const Output& out) {
    const ObjectRule::Shape& shape = rule.shape();
    // Endless keys can meet what is still owed.
    if (progress.tally != 0) return false;
    const std::uint64_t spare = members.size() + shape.count.min;
    Keys keys;
    for (const ObjectRule::Wildcard& wildcard : shape.wildcards) {
      if (!wildcard.choices[0].value->is_inhabited() || !rule.has_spare_room(progress)) continue;
      const auto texts = wildcard.keys->few_texts(add(out.limit, spare));
      if (!texts) return false;
      for (const std::string& key : *texts) {
        if (std::ranges::count(members, key, &Entries::value_type::first) == 0) {
          keys.emplace_back(key, &wildcard);
        }
      }
    }
    return list_members(rule, progress, {.keys = keys, .from = progress.position}, members, out);
  }

 private:
  using Keys = std::vector<std::pair<std::string, const ObjectRule::Wildcard*>>;

  /// The properties and then the wildcard keys, of which those before `from` have been passed
  /// over. Going through them in one order lists each object once.
  struct Candidates {
    const Keys& keys;
    std::size_t from;
  };

  bool list_members(const ObjectRule& rule, const Progress& progress, const Candidates& candidates,
                    Entries& members, const Output& out) {
    if (rule.can_close(progress) && !out.add(canonical_text('{', members))) return false;
    const std::vector<ObjectRule::Property>& properties = rule.shape().properties;
    const std::size_t end = properties.size() + candidates.keys.size();
    for (std::size_t i = candidates.from; i < end; ++i) {
      if (progress.count + end - i < rule.shape().count.min) break;
      const auto take = [&](std::string_view key, const Node& value, const Progress& next) {
        return each_value(value, out.limit, key, members, [&] {
          return list_members(rule, next, {candidates.keys, i + 1}, members, out);
        });
      };
      if (const auto property = static_cast<std::uint32_t>(i); i < properties.size()) {
        if (!rule.can_take(progress, property)) continue;
        const Progress next = rule.take(progress, property, arena_);
        if (!take(rule.name(property).text, *properties[i].value, next)) return false;
        if (properties[i].is_required) break;
      } else {
        const auto& [key, wildcard] = candidates.keys[i - properties.size()];
        for (const Choice& choice : wildcard->choices) {
          const std::optional<Progress> next = rule.take(progress, choice);
          if (next && !take(key, *choice.value, *next)) return false;
        }
      }
    }
    return true;
  }

  /// Calls `go_on` with each value of the node in turn at the end of `entries`.
  template <class GoOn>
  bool each_value(const Node& node, std::uint64_t limit, std::string_view key, Entries& entries,
                  const GoOn& go_on) {
    ++depth_;
    const Texts* texts = values(node, limit);
    const bool is_few = texts && std::ranges::all_of(*texts, [&](const std::string& text) {
                          entries.emplace_back(key, text);
                          const bool still_few = go_on();
                          entries.pop_back();
                          return still_few;
                        });
    --depth_;
    return is_few;
  }

  static bool list_scalars(const Node& node, const Output& out) {
    for (const Words word : {null_word, false_word, true_word}) {
      if ((node.words & word) != 0 && !out.add(std::string(spelling_of(word)))) return false;
    }
    for (std::uint32_t i = 0; node.literals && i < node.literals->size(); ++i) {
      if (!out.add('"' + (*node.literals)[i].spelling)) return false;
    }
    const auto add_all = [&](const auto* rule, const auto& spell) {
      const auto texts = rule->few_texts(out.limit);
      return texts && std::ranges::all_of(*texts, [&](auto& text) { return out.add(spell(text)); });
    };
    const auto add_strings = [&](const auto* rule) { return add_all(rule, quoted); };
    return std::ranges::all_of(node.strings, add_strings) &&
           std::ranges::all_of(node.spans, add_strings) &&
           std::ranges::all_of(node.numbers,
                               [&](auto* rule) { return add_all(rule, std::identity()); });
  }

  bool list_containers(const Node& node, const Output& out) {
    Entries entries;
    return std::ranges::all_of(node.arrays,
                               [&](auto* rule) { return list_endings(*rule, {}, entries, out); }) &&
           std::ranges::all_of(node.objects, [&](auto* rule) {
             return list_endings(*rule, rule->start(), entries, out);
           });
  }

  support::Arena arena_;
  std::map<const Node*, Texts> known_;
  std::vector<const Node*> open_;
  std::size_t depth_ = 0;
};

template <class Rule>
bool has_new_ending(const Rule& rule, const Progress& progress, const ValueList* members,
                    const ValueList* duplicates) {
  if (!duplicates) return true;
  std::uint64_t limit = 1;
  for (const ValueList* duplicate = duplicates; duplicate; duplicate = duplicate->next) ++limit;
  Texts endings;
  Entries entries = entries_of(members);
  if (!Enumerator().list_endings(rule, progress, entries, {endings, limit})) return true;
  for (; duplicates; duplicates = duplicates->next) {
    if (const auto same = endings.find(duplicates->value->canonical); same != endings.end())
      endings.erase(same);
  }
  return !endings.empty();
}

}  // namespace

bool can_tell_apart(const ArrayRule& unique, support::Work& work) {
  std::set<const Node*> seen;
  std::vector<const Node*> pending;
  const auto reach = [&](const Node* node) {
    work.spend(10);
    if (node->is_inhabited() && seen.insert(node).second) pending.push_back(node);
  };
  const auto reach_all = [&](const std::vector<Choice>& choices) {
    for (const Choice& choice : choices) reach(choice.value);
  };
  std::ranges::for_each(unique.shape().positions, reach_all);
  while (!pending.empty()) {
    const Node& node = *pending.back();
    pending.pop_back();
    for (const ArrayRule* rule : node.arrays) {
      const ArrayRule::Shape& shape = rule->shape();
      if (is_long(*rule) &&
          (shape.positions.size() > 1 || !has_at_least(*shape.positions[0].back().value, 2)))
        return false;
      std::ranges::for_each(shape.positions, reach_all);
    }
    for (const ObjectRule* rule : node.objects) {
      if (is_long(*rule)) return false;
      for (const ObjectRule::Property& property : rule->shape().properties) reach(property.value);
      for (const ObjectRule::Wildcard& wildcard : rule->shape().wildcards)
        reach_all(wildcard.choices);
    }
  }
  return true;
}

bool is_long(const ArrayRule& rule) {
  const ArrayRule::Shape& shape = rule.shape();
  return shape.count.min > longest_run ||
         std::ranges::any_of(shape.containments,
                             [](const regex::Bounds& count) { return count.min > longest_run; });
}

bool is_long(const ObjectRule& rule) {
  const ObjectRule::Shape& shape = rule.shape();
  const auto required = std::ranges::count_if(shape.properties, &ObjectRule::Property::is_required);
  return std::max<std::uint64_t>(shape.count.min, required) > longest_run;
}

bool has_at_least(const Node& node, std::uint64_t count) {
  return !Enumerator().values(node, count);
}

bool has_value_outside(const Node& node, const ValueSet& used) {
  if ((node.words & ~used.words) != 0) return true;
  for (std::uint32_t i = 0; node.literals && i < node.literals->size(); ++i) {
    if (!contains(used.strings, (*node.literals)[i].text)) return true;
  }
  using std::ranges::any_of;
  const auto has_unused = [&](auto* rule) { return rule->is_live(rule->start(used.strings)); };
  return any_of(node.strings, has_unused) || any_of(node.spans, has_unused) ||
         any_of(node.numbers, [&](auto* rule) { return rule->has_value_outside(used.numbers); }) ||
         any_of(node.arrays,
                [&](auto* rule) { return can_differ(*rule, {}, nullptr, used.arrays); }) ||
         any_of(node.objects, [&](auto* rule) {
           return can_differ(*rule, rule->start(), nullptr, used.objects);
         });
}

bool has_at_least(const ObjectRule& rule, const Progress& progress, const ValueList* members,
                  std::uint64_t count) {
  Texts endings;
  Entries entries = entries_of(members);
  return !Enumerator().list_endings(rule, progress, entries, {endings, count});
}

bool can_differ(const ArrayRule& rule, const Progress& progress, const ValueList* members,
                const ValueList* duplicates) {
  return has_new_ending(rule, progress, members, duplicates);
}

bool can_differ(const ObjectRule& rule, const Progress& progress, const ValueList* members,
                const ValueList* duplicates) {
  return has_new_ending(rule, progress, members, duplicates);
}

}  // namespace ferrule::schema
