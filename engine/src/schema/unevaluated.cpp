// Rewrites `unevaluatedProperties` and `unevaluatedItems` as plain logic.
//
// These keywords apply to the members that no other keyword has evaluated, and that depends on
// which subschemas the value passes. A validator finds out as it runs, but a mask must know in
// advance. So the values are split into *cases*. Within a case the evaluated members are fixed, and
// the keyword acts as `additionalProperties` or `items` does. For example,
//
//   {"properties": {"a": {}},
//    "anyOf": [{"properties": {"b": {"type": "string"}}}, {"required": ["a"]}],
//    "unevaluatedProperties": false}
//
// has two cases. A value that passes the first arm of `anyOf` may have the keys a and b, and a
// value that fails it may have only a. The second arm evaluates no key, so it causes no split. Thus
// {"a":1,"b":"x"} is valid, while {"a":1,"b":2} passes `anyOf` but falls in the second case, where
// b is not allowed. The result is the "or" of the cases, and can be negated like any other formula.
//
// The invariant is that a value that passes the rest of the schema meets the conditions of exactly
// one case. Other values do not matter, since the caller joins this formula to the rest with "and".
// That is why `allOf` and `$ref` add no condition, and why `oneOf` needs no case in which all arms
// fail.
//
// Independent conditions multiply: n arms of an `anyOf` that each evaluate something make 2^n
// cases. Past `max_alternatives` cases, the schema is refused.

#include "schema/unevaluated.h"

#include <algorithm>

#include "schema/facets.h"
#include "schema/limits.h"

namespace ferrule::schema {
namespace {

using Kind = Json::Kind;
using Op = Formula::Op;

struct Case {
  std::vector<FormulaId> conditions{};
  bool evaluates_all = false;
  std::vector<std::string_view> names{};
  std::vector<KeyRule> patterns{};
  std::size_t prefix_length = 0;
  std::vector<FormulaId> contained{};

  [[nodiscard]] bool evaluates_some() const {
    return evaluates_all || !names.empty() || !patterns.empty() || prefix_length > 0 ||
           !contained.empty();
  }
};

using Cases = std::vector<Case>;

template <class T>
void append(std::vector<T>& list, const std::vector<T>& more) {
  list.insert(list.end(), more.begin(), more.end());
}

Cases given(FormulaId condition, Cases cases = Cases(1)) {
  for (Case& one : cases) one.conditions.push_back(condition);
  return cases;
}

Cases either(Cases cases, const Cases& others) {
  append(cases, others);
  return cases;
}

class Splitter {
 public:
  Splitter(const Json& keyword, Translator& translator)
      : keyword_(keyword),
        translator_(translator),
        is_for_items_(keyword.key == "unevaluatedItems") {}

  /// The cases among the values that pass the schema at `site`.
  Cases split(Site site, std::size_t depth) {
    if (!site.schema->is(Kind::object)) return Cases(1);
    if (depth > max_applicator_depth)
      throw support::Refusal("the schemas beside it nest too deeply");
    translator_.automata().work().spend(100);
    site = translator_.entered(site);
    const Keywords keywords = translator_.keywords_of(site);
    Case own = is_for_items_ ? own_items(keywords, site) : own_members(keywords);
    // The same keyword in a subschema evaluates every member that was left over there.
    own.evaluates_all |= depth > 0 && keywords[keyword_.key];
    Cases cases = {own};
    if (own.evaluates_all) return cases;
    for (const Cases& more : applied(keywords, site, depth + 1)) cases = multiply(cases, more);
    return cases;
  }

  FormulaId formula(const Case& one, FormulaId unevaluated) {
    std::vector<FormulaId> parts = one.conditions;
    if (!one.evaluates_all) {
      Alternatives values = Alternatives::any_value();
      if (is_for_items_) {
        values.arrays = {std::make_shared<const ArraySet>(arrays(one, unevaluated))};
      } else {
        values.objects = {std::make_shared<const ObjectSet>(objects(one, unevaluated))};
      }
      parts.insert(parts.begin(), translator_.formulas().atom(std::move(values)));
    }
    return translator_.combine(Op::all, std::move(parts));
  }

 private:
  Case own_items(const Keywords& keywords, const Site& site) {
    Case own;
    for (const Json* items : {keywords["prefixItems"], keywords["items"]}) {
      if (items && items->is(Kind::array)) own.prefix_length = items->children.size();
    }
    const Json* items = keywords["items"];
    own.evaluates_all = items && (!items->is(Kind::array) || keywords["additionalItems"]);
    if (const Json* contains = keywords["contains"];
        contains && keywords.dialect == Dialect::draft2020) {
      own.contained = {translator_.formula_for(site.at(*contains))};
    }
    return own;
  }

  Case own_members(const Keywords& keywords) {
    Case own{.evaluates_all = keywords["additionalProperties"] != nullptr};
    if (const Json* properties = keywords["properties"]) {
      for (const Json* property : expect(*properties, Kind::object).children) {
        own.names.push_back(property->key);
      }
    }
    if (const Json* patterns = keywords["patternProperties"]) {
      for (const Json* entry : expect(*patterns, Kind::object).children) {
        own.patterns.push_back({{translator_.pattern(entry->key, *patterns)}, FormulaId::anything});
      }
    }
    return own;
  }

  /// One list of cases for each thing that the schema applies to the same value.
  std::vector<Cases> applied(const Keywords& keywords, const Site& site, std::size_t depth) {
    const auto inside = [&](const Json* schema) {
      return schema ? split(site.at(*schema), depth) : Cases(1);
    };
    const auto passes = [&](const Json* schema) {
      return given(translator_.formula_for(site.at(*schema)), inside(schema));
    };
    const auto fails = [&](const Json* schema, Cases then) {
      const FormulaId formula = translator_.formula_for(site.at(*schema));
      return given(translator_.combine(Op::negation, {formula}, &keyword_), std::move(then));
    };
    const auto children = [&](std::string_view name) {
      return keywords[name] ? keywords[name]->children : std::span<const Json* const>();
    };

    std::vector<Cases> lists;
    for (const std::string_view name : {"$ref", "$dynamicRef", "$recursiveRef"}) {
      if (keywords[name]) lists.push_back(split(translator_.follow(*keywords[name], site), depth));
    }
    for (const Json* arm : children("allOf")) lists.push_back(inside(arm));
    for (const Json* arm : children("anyOf"))
      lists.push_back(either(passes(arm), fails(arm, Cases(1))));
    lists.emplace_back();
    for (const Json* arm : children("oneOf")) append(lists.back(), passes(arm));
    if (const Json* condition = keywords["if"]) {
      lists.push_back(either(multiply(passes(condition), inside(keywords["then"])),
                             fails(condition, inside(keywords["else"]))));
    }
    for (const std::string_view name : {"dependentSchemas", "dependencies"}) {
      for (const Json* entry : children(name)) {
        lists.push_back(either(given(translator_.has_keys({entry->key}), inside(entry)),
                               given(translator_.lacks_key(entry->key))));
      }
    }
    return lists;
  }

  Cases multiply(const Cases& first, const Cases& second) {
    // Conditions that change nothing about what is evaluated are not worth a split.
    if (std::ranges::none_of(second, &Case::evaluates_some)) return first;
    if (first.size() * second.size() > max_alternatives) {
      throw support::Refusal("which members are evaluated depends on too many conditions");
    }
    Cases product;
    for (const Case& a : first) {
      for (const Case& b : second) {
        Case& both = product.emplace_back(a);
        append(both.conditions, b.conditions);
        append(both.names, b.names);
        append(both.patterns, b.patterns);
        append(both.contained, b.contained);
        both.evaluates_all |= b.evaluates_all;
        both.prefix_length = std::max(a.prefix_length, b.prefix_length);
        translator_.automata().work().spend(40 + 2 * both.names.size() + 20 * both.patterns.size() +
                                            both.conditions.size() + both.contained.size());
      }
    }
    return product;
  }

  ArraySet arrays(const Case& one, FormulaId unevaluated) {
    // An item that matches `contains` counts as evaluated, wherever it stands.
    std::vector<FormulaId> ways = one.contained;
    ways.push_back(unevaluated);
    return {.prefix = std::vector(one.prefix_length, FormulaId::anything),
            .rest = translator_.combine(Op::any, std::move(ways), &keyword_)};
  }

  ObjectSet objects(const Case& one, FormulaId unevaluated) {
    ObjectSet object;
    for (const std::string_view name : std::set(one.names.begin(), one.names.end())) {
      object.members.push_back({.name = name});
    }
    for (const StringSet& keys : keys_matching_none(one.patterns, translator_.automata())) {
      object.rules.push_back({.keys = keys, .value = unevaluated, .is_invitation = true});
    }
    return object;
  }

  const Json& keyword_;
  Translator& translator_;
  bool is_for_items_;
};

}  // namespace

FormulaId translate_unevaluated(const Json& keyword, const Site& site, Translator& translator) {
  const FormulaId unevaluated = translator.formula_for(site.at(keyword));
  try {
    Splitter splitter(keyword, translator);
    std::vector<FormulaId> cases;
    for (const Case& one : splitter.split(site, 0))
      cases.push_back(splitter.formula(one, unevaluated));
    return translator.combine(Op::any, std::move(cases), &keyword);
  } catch (const support::Refusal& refusal) {
    throw error_at(keyword, refusal.what());
  }
}

}  // namespace ferrule::schema
