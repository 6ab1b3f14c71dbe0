// Objects merge key by key, and arrays are joined. An item is a repeat only if an earlier chunk
// took it from the same place, so equal items from different places all stay. Among scalars, one
// that is stated beats null, one that is in the document beats one that is not, and then confidence
// decides. A cut marks the row only if its value is kept, or its container may have lost a member.

#include "extract/merge.h"

#include <algorithm>
#include <charconv>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "documents/values/equality.h"

namespace ferrule::extract {
namespace {

using base::Expectation;
using base::Json;
using base::JsonValue;

/// A value in one chunk's answer.
struct Candidate {
  const Extracted* part;
  const Json* value;
};

using Candidates = std::vector<Candidate>;
/// Spans, as starts and ends.
using Places = std::vector<std::pair<std::size_t, std::size_t>>;

using ItemsByPlace = std::multimap<Places, const Json*>;

std::string child_pointer(std::string pointer, std::string_view key) {
  schema::append_to_pointer(pointer, key);
  return pointer;
}

std::size_t max_items_of(const Expectation& array) {
  std::size_t most = SIZE_MAX;
  if (const Json* bound = array.find("maxItems")) {
    std::from_chars(bound->text.data(), bound->text.data() + bound->text.size(), most);
  }
  return most;
}

bool is_same(const Json& a, const Json& b) {
  if (a.children.empty() && b.children.empty()) return values::is_same_value(a, b);
  return base::spaced_json(a) == base::spaced_json(b);
}

class Merger {
 public:
  Merger(std::span<const Extracted> parts, const base::SchemaShape& shape) : shape_(shape) {
    Candidates roots;
    for (const Extracted& part : parts) {
      const Json& root = *parsed_.emplace_back(part.data.tree());
      roots.push_back({&part, &root});
      auto field = part.fields.begin();
      for (const Json* leaf : base::leaves_of(root)) fields_[leaf] = &*field++;
    }
    merged_.data = merge(roots, shape.root(), "");
  }

  Extracted take() { return std::move(merged_); }

 private:
  /// Higher is better: whether it states anything, whether it may have but for a cut, whether it is
  /// located, and its confidence.
  [[nodiscard]] std::tuple<bool, bool, bool, double> rank(const Candidate& candidate) const {
    bool is_stated = false;
    bool is_made_up = false;
    double confidence = 1;
    for (const Json* leaf : base::leaves_of(*candidate.value)) {
      const Field& field = *fields_.at(leaf);
      is_stated |= !states_nothing(leaf) && !field.is_made_up();
      is_made_up |= field.is_made_up();
      confidence = std::min(confidence, field.confidence);
    }
    // That nothing is stated is only as sure as the least sure chunk.
    return {is_stated, !is_stated && is_made_up, !places_of(candidate).empty(),
            is_stated ? confidence : -confidence};
  }

  [[nodiscard]] Places places_of(const Candidate& candidate) const {
    Places places;
    for (const Json* leaf : base::leaves_of(*candidate.value)) {
      if (const auto& span = fields_.at(leaf)->span) places.emplace_back(span->start, span->end);
    }
    return places;
  }

  void carry_cut(const Candidate& candidate, const std::string& pointer) {
    if (candidate.part->cuts.empty()) return;
    const std::string own = base::pointer_of(*candidate.value);
    for (const Cut& cut : candidate.part->cuts) {
      if (cut.pointer == own) add_cut(merged_.cuts, {pointer, cut.cause});
    }
  }

  void copy_evidence(const Candidate& candidate, const std::string& pointer) {
    const Json& value = *candidate.value;
    carry_cut(candidate, pointer);
    if (value.children.empty()) merged_.fields.emplace_back(*fields_.at(&value)).pointer = pointer;
    for (const Json* child : value.children) {
      const bool is_item = value.is(Json::Kind::array);
      copy_evidence(
          {candidate.part, child},
          child_pointer(pointer, is_item ? std::to_string(child->index) : std::string(child->key)));
    }
  }

  JsonValue copy(const Candidate& candidate, const std::string& pointer) {
    copy_evidence(candidate, pointer);
    return *candidate.value;
  }

  JsonValue merge(const Candidates& all, const Expectation& expected, const std::string& pointer) {
    Candidates stated;
    std::ranges::copy_if(all, std::back_inserter(stated),
                         [&](const Candidate& c) { return std::get<0>(rank(c)); });
    const auto are_all = [&](Json::Kind kind) {
      return !stated.empty() &&
             std::ranges::all_of(stated, [&](const Candidate& c) { return c.value->is(kind); });
    };
    if (are_all(Json::Kind::object)) return merge_members(all, expected, pointer);
    const Json* items = expected.find("items");
    const bool is_tuple = expected.find("prefixItems") != nullptr ||
                          (items != nullptr && items->is(Json::Kind::array));
    if (!are_all(Json::Kind::array) || is_tuple) return choose(all, stated, pointer);
    // Any chunk's list may have lost items.
    for (const Candidate& candidate : all) carry_cut(candidate, pointer);
    return join_items(stated, expected, pointer);
  }

  JsonValue choose(const Candidates& all, const Candidates& stated, const std::string& pointer) {
    const Candidate best = std::ranges::max(all, {}, [&](const Candidate& c) { return rank(c); });
    std::vector<JsonValue> others;
    for (const Candidate& other : stated) {
      JsonValue json = *other.value;
      if (!is_same(*other.value, *best.value) && std::ranges::count(others, json) == 0) {
        others.push_back(std::move(json));
      }
    }
    const std::size_t first = merged_.fields.size();
    JsonValue json = copy(best, pointer);
    for (Field& field : std::span(merged_.fields).subspan(first)) {
      if (!others.empty()) field.marks.insert(Mark::conflict);
      if (field.pointer == pointer) field.alternatives = others;
    }
    return json;
  }

  JsonValue merge_members(const Candidates& all, const Expectation& expected,
                          const std::string& pointer) {
    std::vector<std::string_view> keys;
    std::map<std::string_view, Candidates> by_key;
    for (const auto& [part, object] : all) {
      const auto is_answered = [&](std::string_view key) { return object->find(key) != nullptr; };
      if (expected.keys.empty() || !std::ranges::all_of(expected.keys, is_answered))
        carry_cut({part, object}, pointer);
      if (!object->is(Json::Kind::object)) continue;
      for (const Json* member : object->children) {
        if (!by_key.contains(member->key)) keys.push_back(member->key);
        by_key[member->key].push_back({part, member});
      }
    }
    JsonValue object = JsonValue::object();
    for (const std::string_view key : keys) {
      object.add(key,
                 merge(by_key[key], shape_.member(expected, key), child_pointer(pointer, key)));
    }
    return object;
  }

  JsonValue join_items(const Candidates& arrays, const Expectation& expected,
                       const std::string& pointer) {
    const Json* unique = expected.find("uniqueItems");
    const bool wants_unique = unique != nullptr && unique->is_true();
    std::vector<JsonValue> items;
    const std::size_t max_items = max_items_of(expected);
    ItemsByPlace earlier;
    std::set<std::string> seen;
    for (const auto& [part, array] : arrays) {
      ItemsByPlace own;
      for (const Json* item : array->children) {
        const Places places = places_of({part, item});
        const auto [first, last] = earlier.equal_range(places);
        if (std::any_of(first, last,
                        [&](const auto& other) { return is_same(*other.second, *item); }))
          continue;
        if (!places.empty()) own.emplace(places, item);
        if (wants_unique && !seen.insert(base::spaced_json(*item)).second) continue;
        if (items.size() == max_items) {
          add_cut(merged_.cuts, {pointer, CutBy::bound});
          break;
        }
        const std::size_t before = merged_.fields.size();
        items.push_back(copy({part, item}, child_pointer(pointer, std::to_string(items.size()))));
        if (first == last) continue;
        for (Field& field : std::span(merged_.fields).subspan(before))
          field.marks.insert(Mark::conflict);
      }
      earlier.merge(own);
    }
    return items;
  }

  const base::SchemaShape& shape_;
  std::vector<base::JsonTree> parsed_;
  std::map<const Json*, const Field*> fields_;
  Extracted merged_;
};

}  // namespace

Extracted merge(std::span<const Extracted> parts, const base::SchemaShape& shape) {
  return Merger(parts, shape).take();
}

}  // namespace ferrule::extract
