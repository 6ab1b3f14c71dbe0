#include "base/schema_shape.h"

#include <algorithm>
#include <mutex>
#include <set>
#include <utility>

#include "schema/limits.h"
#include "schema/resolver.h"
#include "schema/spelling.h"

namespace ferrule::base {
namespace {

/// References can multiply a small schema into a huge value.
constexpr std::size_t max_template_bytes = std::size_t{16} << 10;

std::span<const Json* const> children_of(const Json& schema, std::string_view keyword) {
  const Json* value = schema.find(keyword);
  return value != nullptr ? value->children : std::span<const Json* const>();
}

std::vector<std::string_view> types_of(const Json& schema) {
  const Json* type = schema.find("type");
  if (type == nullptr) return {};
  if (type->is(Json::Kind::string)) return {type->text};
  std::vector<std::string_view> types;
  for (const Json* name : type->children) types.push_back(name->text);
  return types;
}

Shape shape_named(std::string_view type) {
  if (type == "object") return Shape::object;
  if (type == "array") return Shape::array;
  return type == "string" ? Shape::string : Shape::other;
}

/// Returns whether `schema` names any type.
bool read_types(const Json& schema, Expectation& value) {
  std::vector<std::string_view> types = types_of(schema);
  const Json* nullable = schema.find("nullable");
  if (std::erase(types, "null") > 0 || (nullable != nullptr && nullable->is_true())) {
    value.is_nullable = true;
  }
  if (types.size() == 1) value.shape = shape_named(types.front());
  return !types.empty();
}

/// The arms of a union that allow more than null.
std::vector<const Json*> read_arms(const Json& schema, std::string_view keyword,
                                   Expectation& value) {
  std::vector<const Json*> arms;
  for (const Json* arm : children_of(schema, keyword)) {
    if (types_of(*arm) == std::vector<std::string_view>{"null"}) {
      value.is_nullable = true;
    } else {
      arms.push_back(arm);
    }
  }
  return arms;
}

}  // namespace

const Json* Expectation::find(std::string_view keyword) const {
  for (const Json* source : sources) {
    if (const Json* found = source->find(keyword)) return found;
  }
  return nullptr;
}

bool Expectation::repeats(const Expectation& outer) const {
  return !keys.empty() &&
         std::ranges::equal(keys, outer.keys, {}, &std::string_view::data, &std::string_view::data);
}

/// The engine's resolver, which reads documents as it meets them and so needs a lock.
class SchemaShape::References {
 public:
  References(std::string_view schema, SchemaSettings settings)
      : settings_(std::move(settings)),
        resolver_(schema, options_, work_),
        root_(resolver_.root()) {}

  [[nodiscard]] const Json& root() const { return root_; }

  const Json* resolve(const Json& reference) {
    const std::lock_guard lock(mutex_);
    const auto [known, is_new] = targets_.try_emplace(&reference);
    try {
      if (is_new) known->second = resolver_.resolve(reference).schema;
      return known->second;
    } catch (const std::runtime_error&) {
      return nullptr;  // Compiling reports it, if it matters.
    }
  }

 private:
  SchemaSettings settings_;
  SchemaOptions options_ = settings_.compile_options();
  support::Work work_{schema::max_compile_work};
  schema::Resolver resolver_;
  const Json& root_;
  std::mutex mutex_;
  std::map<const Json*, const Json*> targets_;
};

SchemaShape::SchemaShape(std::string_view schema, const SchemaSettings& settings) try
    : references_(std::make_shared<References>(schema, settings)) {
} catch (const support::Refusal& refusal) {
  throw SchemaError(std::string("the schema at #: ") + refusal.what());
}

const Json* SchemaShape::resolve(const Json& reference) const {
  return references_->resolve(reference);
}

Expectation SchemaShape::expect(std::vector<const Json*> schemas) const {
  Expectation value;
  bool is_union = false;
  bool is_typed = false;
  std::set<const Json*> seen{nullptr};
  std::set<std::string_view> seen_keys;
  std::ranges::reverse(schemas);
  while (!schemas.empty()) {
    const Json* schema = schemas.back();
    schemas.pop_back();
    if (!seen.insert(schema).second) continue;
    value.sources.push_back(schema);
    is_typed |= read_types(*schema, value);
    for (const Json* property : children_of(*schema, "properties")) {
      if (seen_keys.insert(property->key).second) value.keys.push_back(property->key);
    }
    for (const std::string_view keyword : {"anyOf", "oneOf"}) {
      const std::vector<const Json*> arms = read_arms(*schema, keyword, value);
      if (arms.size() == 1) schemas.push_back(arms.front());
      is_union |= arms.size() > 1;
    }
    const auto parts = children_of(*schema, "allOf");
    schemas.insert(schemas.end(), parts.rbegin(), parts.rend());
    if (const Json* reference = schema->find("$ref")) schemas.push_back(resolve(*reference));
  }
  if (is_union) value.keys.clear();
  if (!is_typed && !value.keys.empty()) value.shape = Shape::object;
  return value;
}

Expectation SchemaShape::root() const { return expect({&references_->root()}); }

Expectation SchemaShape::member(const Expectation& object, std::string_view key) const {
  std::vector<const Json*> schemas;
  for (const Json* source : object.sources) {
    if (const Json* properties = source->find("properties")) {
      schemas.push_back(properties->find(key));
    }
  }
  return expect(std::move(schemas));
}

Expectation SchemaShape::item(const Expectation& array) const {
  if (array.find("prefixItems") != nullptr) return {};
  std::vector<const Json*> schemas;
  schemas.reserve(array.sources.size());
  for (const Json* source : array.sources) schemas.push_back(source->find("items"));
  return expect(std::move(schemas));
}

Expectation SchemaShape::at(const Json& value) const {
  if (value.parent == nullptr) return root();
  const Expectation outer = at(*value.parent);
  return value.parent->is(Json::Kind::array) ? item(outer) : member(outer, value.key);
}

void SchemaShape::append_empty(const Expectation& value, std::vector<const Expectation*>& outer,
                               std::string& text) const {
  const bool stops_here =
      text.size() > max_template_bytes ||
      std::ranges::any_of(outer, [&](const Expectation* other) { return value.repeats(*other); });
  outer.push_back(&value);
  if (value.shape == Shape::object) {
    text += '{';
    for (std::size_t i = 0; i < value.keys.size() && !stops_here; ++i) {
      text.append(i > 0 ? ", " : "").append(schema::quoted(value.keys[i])).append(": ");
      append_empty(member(value, value.keys[i]), outer, text);
    }
    text += '}';
  } else if (value.shape == Shape::array) {
    text += '[';
    if (const Expectation first = item(value); !first.keys.empty() && !stops_here) {
      append_empty(first, outer, text);
    }
    text += ']';
  } else {
    text += value.shape == Shape::string ? "\"\"" : "null";
  }
  outer.pop_back();
}

std::string SchemaShape::with_empty_values() const {
  std::string text;
  std::vector<const Expectation*> outer;
  append_empty(root(), outer, text);
  return text;
}

}  // namespace ferrule::base
