#include "schema/bundle.h"

#include <algorithm>
#include <cctype>
#include <map>
#include <set>

#include "schema/limits.h"
#include "schema/resolver.h"
#include "schema/spelling.h"

namespace ferrule::schema {
namespace {

using Kind = Json::Kind;

std::string join(const std::vector<std::string>& items, bool is_object) {
  std::string text(1, is_object ? '{' : '[');
  for (const std::string& item : items) text.append(text.size() > 1 ? "," : "").append(item);
  return text + (is_object ? '}' : ']');
}

std::string member(std::string_view key, const std::string& json) {
  return schema::quoted(key) + ":" + json;
}

/// An array or an object, with each child as `write` has it.
std::string map_children(const Json& value, const auto& write) {
  std::vector<std::string> items;
  items.reserve(value.children.size());
  for (const Json* child : value.children)
    items.push_back(value.is(Kind::object) ? member(child->key, write(*child)) : write(*child));
  return join(items, value.is(Kind::object));
}

class Bundler {
 public:
  Bundler(std::string_view schema, const SchemaOptions& options, const BundleOptions& names)
      : names_(names), resolver_(schema, options, work_) {}

  std::vector<NamedSchema> run() {
    part_name(resolver_.root());
    std::vector<NamedSchema> parts;
    // Writing a part may name further ones.
    while (parts.size() < targets_.size()) {
      const Json& target = *targets_[parts.size()];
      parts.push_back({part_name(target), write(target)});
    }
    return parts;
  }

 private:
  const std::string& part_name(const Json& target) {
    if (const auto known = named_.find(&target); known != named_.end()) return known->second;
    std::string name = names_.root_name;
    if (!targets_.empty()) {
      name += '.';
      std::ranges::copy_if(target.key, std::back_inserter(name),
                           [](unsigned char c) { return std::isalnum(c) != 0 || c == '_'; });
    }
    if (!taken_.insert(name).second) name += "-" + std::to_string(targets_.size());
    targets_.push_back(&target);
    return named_[&target] = name;
  }

  std::string write(const Json& schema) {
    if (!schema.is(Kind::object)) return compact_json(schema);
    const Keywords keywords{schema, resolver_.resource_of(schema).dialect};
    std::vector<std::string> members;
    std::vector<std::string> conjuncts;
    for (const Json* value : schema.children) {
      const Keyword* keyword = find_keyword(value->key);
      if (!keyword || keyword->role == Keyword::Role::structure) continue;
      if (keyword->role != Keyword::Role::annotation && keywords[value->key] == nullptr) continue;
      add_keyword(*value, *keyword, keywords, members, conjuncts);
    }
    if (conjuncts.size() == 1 && members.empty()) return conjuncts.front();
    if (!conjuncts.empty()) members.push_back(member("allOf", join(conjuncts, false)));
    return join(members, true);
  }

  void add_keyword(const Json& value, const Keyword& keyword, const Keywords& keywords,
                   std::vector<std::string>& members, std::vector<std::string>& conjuncts) {
    const std::string_view key = value.key;
    const auto write_schema = [this](const Json& child) { return write(child); };
    if (key == "$ref" || key == "$dynamicRef" || key == "$recursiveRef") {
      conjuncts.push_back(join(
          {member("$ref",
                  schema::quoted(names_.prefix + part_name(*resolver_.resolve(value).schema)))},
          true));
    } else if (key == "allOf") {
      for (const Json* child : value.children) conjuncts.push_back(write(*child));
    } else if (key == "dependencies") {
      for (const Json* rule : value.children) {
        const char* kind = rule->is(Kind::array) ? "dependentRequired" : "dependentSchemas";
        conjuncts.push_back(
            join({member(kind, join({member(rule->key, write(*rule))}, true))}, true));
      }
    } else if (const std::string_view name = current_name(value, keywords); name.empty()) {
      return;
    } else if (keyword.holds == Keyword::Holds::data) {
      members.push_back(member(name, current_data(value, keywords)));
    } else {
      const bool is_one = keyword.holds == Keyword::Holds::schemas && !value.is(Kind::array);
      members.push_back(member(name, is_one ? write(value) : map_children(value, write_schema)));
    }
  }

  /// Empty if another keyword now says it.
  static std::string_view current_name(const Json& value, const Keywords& keywords) {
    const auto is_true = [&](const char* name) {
      return keywords[name] && keywords[name]->is_true();
    };
    const bool has_tuple = keywords["items"] && keywords["items"]->is(Kind::array);
    const std::string_view key = value.key;
    if (key == "items" && has_tuple) return "prefixItems";
    if (key == "additionalItems") return has_tuple ? "items" : "";
    if (key == "minimum" && is_true("exclusiveMinimum")) return "exclusiveMinimum";
    if (key == "maximum" && is_true("exclusiveMaximum")) return "exclusiveMaximum";
    if (key == "nullable" || (key.starts_with("exclusive") && value.is(Kind::boolean))) return "";
    return key;
  }

  static std::string current_data(const Json& value, const Keywords& keywords) {
    const Json* nullable = keywords["nullable"];
    if (value.key != "type" || !value.is(Kind::string) || !nullable || !nullable->is_true())
      return compact_json(value);
    return join({compact_json(value), R"("null")"}, false);
  }

  static std::string compact_json(const Json& value) {
    if (value.is(Kind::object) || value.is(Kind::array)) return map_children(value, compact_json);
    return value.is(Kind::null)     ? "null"
           : value.is(Kind::string) ? schema::quoted(value.text)
                                    : std::string(value.text);
  }

  const BundleOptions& names_;
  support::Work work_{max_compile_work};
  Resolver resolver_;
  std::vector<const Json*> targets_;
  std::map<const Json*, std::string> named_;
  std::set<std::string> taken_;
};

}  // namespace

std::vector<NamedSchema> bundle(std::string_view schema, const SchemaOptions& options,
                                const BundleOptions& names) {
  return Bundler(schema, options, names).run();
}

}  // namespace ferrule::schema
