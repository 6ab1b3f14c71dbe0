#include "schema/facets.h"

#include <algorithm>

#include "schema/constants.h"

namespace ferrule::schema {
namespace {

using Kind = Json::Kind;

template <class Set>
Set& started(std::optional<Set>& set) {
  return set ? *set : set.emplace();
}

const Shared<NumberSet>& integers(Dialect dialect) {
  const auto make = [](Demand plain) {
    return std::make_shared<const NumberSet>(
        NumberSet{.multiple_of = Divisor::power_of_ten(0), .plain = plain});
  };
  static const Shared<NumberSet> by_value = make(Demand::none);
  static const Shared<NumberSet> by_spelling = make(Demand::yes);
  return dialect <= Dialect::draft4 ? by_spelling : by_value;
}

void allow_type(const Json& name, Dialect dialect, Alternatives& types) {
  const std::string_view type = expect(name, Kind::string).text;
  if (type == "null") {
    types.words |= null_word;
  } else if (type == "boolean") {
    types.words |= false_word | true_word;
  } else if (type == "number") {
    types.numbers = {everything<NumberSet>()};
  } else if (type == "integer") {
    if (types.numbers.empty()) types.numbers = {integers(dialect)};
  } else if (type == "string") {
    types.strings = {everything<StringSet>()};
  } else if (type == "array") {
    types.arrays = {everything<ArraySet>()};
  } else if (type == "object") {
    types.objects = {everything<ObjectSet>()};
  } else {
    throw error_at(name, "\"" + std::string(type) +
                             "\" is not a type; the types are null, boolean, "
                             "number, integer, string, array and object");
  }
}

}  // namespace

void Facets::add(const Json& keyword) {
  // Of these keywords, it is overlapping patterns that make a schema costly.
  if (!blamed_ || blamed_->key != "patternProperties") blamed_ = &keyword;
  if (keyword.key == "type" || keyword.key == "nullable") return;
  try {
    if (!add_string(keyword) && !add_number(keyword) && !add_array(keyword))
      has_object_keyword_ = true;
  } catch (const support::Refusal& refusal) {
    throw error_at(keyword, refusal.what());
  }
}

void Facets::narrow(const NumberSet& more) {
  number_ = intersect(started(number_), more).value_or(NumberSet{.only = std::vector<Decimal>()});
}

void Facets::narrow(const StringSet& more) {
  string_ = intersect(started(string_), more, translator_.automata())
                .value_or(StringSet{.only = std::vector<std::string_view>()});
}

bool Facets::add_number(const Json& keyword) {
  const std::string_view name = keyword.key;
  const auto is_flagged = [&](std::string_view flag) {
    return keywords_[flag] && keywords_[flag]->is_true();
  };
  if (name == "minimum") {
    add_bound(keyword, &NumberSet::lower, is_flagged("exclusiveMinimum"));
  } else if (name == "maximum") {
    add_bound(keyword, &NumberSet::upper, is_flagged("exclusiveMaximum"));
  } else if (name.starts_with("exclusive")) {
    const bool is_lower = name == "exclusiveMinimum";
    if (!keyword.is(Kind::boolean)) {
      add_bound(keyword, is_lower ? &NumberSet::lower : &NumberSet::upper, true);
    } else if (!keywords_[is_lower ? "minimum" : "maximum"]) {
      translator_.ignore(keyword, "there is no bound beside it");
    }
  } else if (name == "multipleOf") {
    const Decimal divisor = expect_number(keyword);
    if (divisor <= Decimal()) throw error_at(keyword, "it must be more than zero");
    narrow(NumberSet{.multiple_of = Divisor(divisor)});
  } else {
    return false;
  }
  return true;
}

void Facets::add_bound(const Json& keyword, std::optional<NumberBound> NumberSet::* side,
                       bool exclusive) {
  NumberSet bounded;
  bounded.*side = NumberBound{expect_number(keyword), exclusive};
  narrow(bounded);
}

bool Facets::add_string(const Json& keyword) {
  const std::string_view name = keyword.key;
  if (name == "minLength") {
    narrow(StringSet{.pattern = {regex::any_text(), {.min = expect_count(keyword)}}});
  } else if (name == "maxLength") {
    narrow(StringSet{.pattern = {regex::any_text(), {.max = expect_count(keyword)}}});
  } else if (name == "pattern") {
    narrow(StringSet{.pattern = translator_.pattern(expect(keyword, Kind::string).text, keyword)});
  } else if (name == "format") {
    add_format(keyword);
  } else if (name == "x-verbatim") {
    add_verbatim(keyword);
  } else {
    return false;
  }
  return true;
}

void Facets::add_format(const Json& keyword) {
  const Format* format = find_format(expect(keyword, Kind::string).text);
  if (!format) {
    translator_.ignore(keyword, "JSON Schema has no format \"" + std::string(keyword.text) + "\"");
  } else if (format->is_exact) {
    narrow(StringSet{.pattern = format->valid_texts(translator_.automata())});
  } else {
    narrow(StringSet{.claims = {{.format = format, .holds = true, .keyword = &keyword}}});
  }
}

void Facets::add_verbatim(const Json& keyword) {
  if (expect(keyword, Kind::boolean).is_false()) {
    translator_.ignore(keyword, "it is false");
  } else if (allowed_types().strings.empty()) {
    translator_.ignore(keyword, "it applies to strings, and the \"type\" beside it allows none");
  } else {
    narrow(StringSet{.verbatim = Demand::yes, .verbatim_keyword = &keyword});
  }
}

bool Facets::add_array(const Json& keyword) {
  const std::string_view name = keyword.key;
  if (name == "minItems") {
    started(array_).count.min = expect_count(keyword);
  } else if (name == "maxItems") {
    started(array_).count.max = expect_count(keyword);
  } else if (name == "uniqueItems") {
    if (expect(keyword, Kind::boolean).is_false()) return true;
    started(array_).unique = Demand::yes;
    array_->unique_keyword = &keyword;
  } else if (name == "contains") {
    add_contains(keyword);
  } else if (name.ends_with("Contains")) {
    if (!keywords_["contains"]) translator_.ignore(keyword, "there is no \"contains\" beside it");
  } else if (name == "items" || name.ends_with("Items")) {
    add_items(keyword);
  } else {
    return false;
  }
  return true;
}

void Facets::add_items(const Json& keyword) {
  if (keyword.key == "additionalItems") {
    const Json* items = keywords_["items"];
    if (!items || !items->is(Kind::array)) {
      return translator_.ignore(keyword, "there is no list of \"items\" beside it");
    }
  } else if (keyword.key == "prefixItems" || keyword.is(Kind::array)) {
    if (keyword.key == "items" && keywords_["prefixItems"]) {
      throw error_at(keyword, "beside \"prefixItems\" it must be one schema, not a list");
    }
    for (const Json* item : expect(keyword, Kind::array).children) {
      started(array_).prefix.push_back(subschema(*item));
    }
    return;
  }
  started(array_).rest = subschema(keyword);
}

void Facets::add_contains(const Json& keyword) {
  Containment containment{.item = subschema(keyword)};
  if (const Json* min = keywords_["minContains"]) containment.count.min = expect_count(*min);
  if (const Json* max = keywords_["maxContains"]) containment.count.max = expect_count(*max);
  started(array_).containments = {containment};
  array_->contains_keyword = &keyword;
}

void Facets::add_key_rules(ObjectSet& object) {
  regex::Automata& automata = translator_.automata();
  const Json* patterns = keywords_["patternProperties"];
  if (patterns) {
    for (const Json* entry : expect(*patterns, Kind::object).children) {
      const StringSet keys{.pattern = translator_.pattern(entry->key, *patterns)};
      object.rules.push_back({.keys = keys, .value = subschema(*entry), .is_invitation = true});
    }
  }
  if (const Json* additional = keywords_["additionalProperties"]) {
    for (const StringSet& keys : keys_matching_none(object.rules, automata)) {
      object.rules.push_back(
          {.keys = keys, .value = subschema(*additional), .is_invitation = true});
    }
  }
}

ObjectSet Facets::object() {
  ObjectSet object;
  if (const Json* min = keywords_["minProperties"]) object.count.min = expect_count(*min);
  if (const Json* max = keywords_["maxProperties"]) object.count.max = expect_count(*max);
  add_key_rules(object);
  const Json* patterns = keywords_["patternProperties"];
  const auto with_rules = [&](std::string_view name, FormulaId own, std::size_t rule_count) {
    std::vector<FormulaId> parts = {own};
    for (const KeyRule& rule : std::span(object.rules).first(rule_count)) {
      if (rule.keys.contains(name, translator_.automata())) parts.push_back(rule.value);
    }
    return parts.size() == 1 ? own : translator_.combine(Formula::Op::all, std::move(parts));
  };

  const Json* properties = keywords_["properties"];
  if (properties) {
    object.rank_count =
        static_cast<std::uint32_t>(expect(*properties, Kind::object).children.size());
    for (const Json* property : properties->children) {
      const FormulaId value =
          with_rules(property->key, subschema(*property), patterns ? patterns->children.size() : 0);
      object.members.push_back({.name = property->key, .value = value, .rank = property->index});
    }
  }
  if (const Json* required = keywords_["required"]) {
    std::set<std::string_view> undeclared;
    for (const Json* entry : expect(*required, Kind::array).children) {
      const std::string_view name = expect(*entry, Kind::string).text;
      if (const Json* property = properties ? properties->find(name) : nullptr) {
        object.members[property->index].required = true;
      } else if (undeclared.insert(name).second) {
        const FormulaId value = with_rules(name, FormulaId::anything, object.rules.size());
        object.members.push_back({.name = name, .value = value, .required = true});
      }
    }
  }
  std::ranges::sort(object.members, {}, &Member::name);
  return object;
}

Alternatives Facets::allowed_types() {
  const Json* type = keywords_["type"];
  const Json* nullable = keywords_["nullable"];
  if (!type) {
    if (nullable) translator_.ignore(*nullable, "there is no \"type\" beside it");
    return Alternatives::any_value();
  }
  Alternatives types;
  if (type->is(Kind::array)) {
    for (const Json* name : type->children) allow_type(*name, keywords_.dialect, types);
  } else {
    allow_type(*type, keywords_.dialect, types);
  }
  if (nullable && expect(*nullable, Kind::boolean).is_true()) types.words |= null_word;
  return types;
}

FormulaId Facets::finish() {
  if (!blamed_) return FormulaId::anything;
  Alternatives values = allowed_types();
  if (!number_ && !string_ && !array_ && !has_object_keyword_)
    return translator_.bare_types(std::move(values), *blamed_);
  if (number_ && !values.numbers.empty()) narrow(*values.numbers[0]);
  std::optional<ObjectSet> members;
  if (has_object_keyword_) members = object();

  const auto apply = []<class Set>(Union<Set>& sets, std::optional<Set>& set) {
    if (set && !sets.empty()) sets[0] = std::make_shared<const Set>(std::move(*set));
  };
  apply(values.numbers, number_);
  apply(values.strings, string_);
  apply(values.arrays, array_);
  apply(values.objects, members);
  return translator_.formulas().atom(std::move(values), blamed_);
}

std::vector<StringSet> keys_matching_none(const std::vector<KeyRule>& rules,
                                          regex::Automata& automata) {
  std::vector<StringSet> sets(1);
  for (const KeyRule& rule : rules) sets = subtract(sets, rule.keys, automata);
  return sets;
}

}  // namespace ferrule::schema
