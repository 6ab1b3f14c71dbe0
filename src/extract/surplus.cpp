#include "extract/surplus.h"

#include <algorithm>
#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <utility>
#include <vector>

#include "documents/values/locator.h"

namespace ferrule::extract {
namespace {

using base::Json;
using base::JsonValue;
using Items = std::set<const Json*>;

/// How often the document may have the item. A value that stands once above a table can belong to
/// every row, so its commonest value decides. Short ones, such as a quantity of 1, are everywhere,
/// and decide only where there is no other.
std::size_t copies_in_document(const Json& item, const base::SchemaShape& shape,
                               const values::Locator& locator) {
  constexpr std::size_t longest_short_value = 3;
  std::size_t of_long = 0;
  std::size_t of_short = 0;
  for (const Json* leaf : base::leaves_of(item)) {
    if (shape.at(*leaf).is_class()) continue;
    std::size_t& most = leaf->text.size() > longest_short_value ? of_long : of_short;
    most = std::max(most, locator.count(*leaf));
  }
  const std::size_t copies = of_long > 0 ? of_long : of_short;
  return copies == 0 || copies >= values::max_spans ? SIZE_MAX : copies;
}

void find_surplus(const Json& value, const base::SchemaShape& shape, const values::Locator& locator,
                  Items& surplus) {
  std::map<std::string, std::size_t> counts;
  for (const Json* child : value.children) {
    const std::size_t count = value.is(Json::Kind::array) ? ++counts[base::spaced_json(*child)] : 0;
    if (count > 1 && count > copies_in_document(*child, shape, locator)) {
      surplus.insert(child);
    } else {
      find_surplus(*child, shape, locator, surplus);
    }
  }
}

/// `moved` gains the new pointer of each value that stays, by its old one.
JsonValue without(const Items& surplus, const Json& value, const std::string& pointer,
                  std::map<std::string, std::string>& moved) {
  moved[base::pointer_of(value)] = pointer;
  if (value.children.empty()) return value;
  const bool is_array = value.is(Json::Kind::array);
  JsonValue kept = is_array ? JsonValue::array() : JsonValue::object();
  std::size_t count = 0;
  for (const Json* child : value.children) {
    if (surplus.contains(child)) continue;
    std::string inner = pointer;
    schema::append_to_pointer(inner, is_array ? std::to_string(count++) : child->key);
    const JsonValue part = without(surplus, *child, inner, moved);
    is_array ? kept.push(part) : kept.add(child->key, part);
  }
  return kept;
}

}  // namespace

bool ends_in_surplus(std::string_view json, const base::SchemaShape& shape,
                     std::string_view document) {
  const base::JsonTree value = base::tree_of(json);
  Items surplus;
  find_surplus(*value, shape, values::Locator(document), surplus);
  const Json* last = value.get();
  while (!surplus.contains(last) && !last->children.empty()) last = last->children.back();
  return surplus.contains(last);
}

bool drop_surplus(Extracted& value, const base::SchemaShape& shape,
                  const std::function<bool(const JsonValue&)>& is_valid,
                  std::string_view document) {
  const base::JsonTree parsed = value.data.tree();
  Items surplus;
  find_surplus(*parsed, shape, values::Locator(document), surplus);
  if (surplus.empty()) return false;
  std::map<std::string, std::string> moved;
  JsonValue data = without(surplus, *parsed, "", moved);
  if (!is_valid(data)) return false;
  value.data = std::move(data);
  const auto follow = [&](auto& notes) {
    std::erase_if(notes, [&](const auto& note) { return !moved.contains(note.pointer); });
    for (auto& note : notes) note.pointer = moved[note.pointer];
  };
  follow(value.fields);
  follow(value.cuts);
  return true;
}

}  // namespace ferrule::extract
