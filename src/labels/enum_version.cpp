#include "labels/enum_version.h"

#include <algorithm>
#include <map>
#include <set>
#include <string>

#include "base/schema_shape.h"
#include "base/seeded.h"
#include "base/text.h"

namespace ferrule::labels {
namespace {

using base::Json;
using base::JsonValue;
using Values = std::vector<std::string_view>;

constexpr std::size_t choices_in_an_enum = 5;

class Pool {
 public:
  explicit Pool(std::span<const Record> records) {
    for (const Record& record : records) {
      const base::JsonTree data = record.data.tree();
      for (const Json* field : data->children) {
        if (!field->is(Json::Kind::string) || field->text.empty()) continue;
        by_key_[std::string(field->key)].emplace_back(*owned_.emplace(field->text).first);
      }
    }
    // Sorted, so that a shuffled split gets the choices that its stored enum version has.
    all_.assign(owned_.begin(), owned_.end());
    for (auto& [key, values] : by_key_) std::ranges::sort(values);
  }

  [[nodiscard]] Values mentioned_in(std::string_view text) const {
    Values found;
    std::ranges::copy_if(all_, std::back_inserter(found),
                         [&](std::string_view value) { return text.find(value) != text.npos; });
    return found;
  }

  /// In alphabetical order, which gives nothing away.
  [[nodiscard]] std::set<std::string_view> choices(const Json& field, const Values& mentioned,
                                                   base::Seeded& random) const {
    std::set<std::string_view> chosen;
    if (field.is(Json::Kind::string)) chosen.insert(field.text);
    const std::string right = base::lower_case(field.text);
    const auto draw_from = [&](const Values& values) {
      for (std::size_t i = 0; i < 4 * choices_in_an_enum && !values.empty(); ++i) {
        const std::string_view value = values[random.below(values.size())];
        // A longer or shorter form of the right value may be right too.
        const std::string other = base::lower_case(value);
        const bool overlaps =
            !right.empty() && (right.find(other) != right.npos || other.find(right) != other.npos);
        if (!overlaps && chosen.size() < choices_in_an_enum) chosen.insert(value);
      }
    };
    draw_from(mentioned);
    if (const auto alike = by_key_.find(field.key); alike != by_key_.end())
      draw_from(alike->second);
    draw_from(all_);
    return chosen;
  }

 private:
  std::set<std::string, std::less<>> owned_;
  Values all_;
  std::map<std::string, Values, std::less<>> by_key_;
};

std::string schema_with_enums(const Record& record, const Pool& pool, std::uint64_t seed) {
  const base::JsonTree schema = base::tree_of(record.schema);
  const base::JsonTree data = record.data.tree();
  const Json* properties = schema->find("properties");
  if (properties == nullptr) return record.schema;
  base::Seeded random(seed, record.text + record.data.text());
  const Values mentioned = pool.mentioned_in(record.text);
  const base::SchemaShape shape(record.schema, {});
  const base::Expectation top = shape.root();
  std::map<const Json*, JsonValue> narrowed;
  for (const Json* property : properties->children) {
    const Json* field = data->find(property->key);
    const base::Expectation expected = shape.member(top, property->key);
    const bool is_free = expected.find("enum") == nullptr && expected.find("const") == nullptr;
    if (field == nullptr || expected.shape != base::Shape::string || !is_free) continue;
    JsonValue choices = JsonValue::array(pool.choices(*field, mentioned, random));
    if (expected.is_nullable) choices.push(nullptr);
    const JsonValue type = expected.is_nullable ? JsonValue::array({"string", "null"}) : "string";
    narrowed[property] = {{"type", type}, {"enum", choices}};
  }
  return JsonValue(*schema, narrowed).text();
}

}  // namespace

std::vector<Record> with_enums(std::span<const Record> records, std::span<const Record> pool,
                               std::uint64_t seed) {
  const Pool values(pool);
  std::vector<Record> narrowed(records.begin(), records.end());
  for (Record& record : narrowed) {
    if (!record.schema.empty()) record.schema = schema_with_enums(record, values, seed);
  }
  return narrowed;
}

}  // namespace ferrule::labels
