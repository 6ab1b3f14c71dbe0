#include "schema/translator.h"

#include <algorithm>

#include "schema/constants.h"
#include "schema/facets.h"
#include "schema/unevaluated.h"

namespace ferrule::schema {

using Kind = Json::Kind;
using Op = Formula::Op;
using Role = Keyword::Role;

Translator::Translator(Resolver& resolver, Formulas& formulas, regex::Automata& automata,
                       SchemaReport* report)
    : resolver_(resolver), formulas_(formulas), automata_(automata), report_(report) {}

FormulaId Translator::translate_all() {
  const FormulaId root = formula_for({&resolver_.root(), &*scopes_.emplace().first});
  for (std::size_t i = 0; i < pending_.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows.
    const auto [site, id] = pending_[i];
    try {
      formulas_[id].operands = translate(site);
    } catch (const support::Refusal& refusal) {
      throw error_at(*site.schema, refusal.what());
    }
  }
  formulas_.link();
  return root;
}

Site Translator::entered(Site site) {
  const auto& anchors = resolver_.resource_of(*site.schema).dynamic_anchors;
  if (anchors.empty()) return site;
  automata_.work().spend(20 * (anchors.size() + site.scope->size()));
  DynamicScope scope = *site.scope;
  scope.insert(anchors.begin(), anchors.end());
  site.scope = &*scopes_.insert(std::move(scope)).first;
  return site;
}

FormulaId Translator::formula_for(Site site) {
  if (site.schema->is(Kind::boolean)) {
    return site.schema->is_true() ? FormulaId::anything : FormulaId::nothing;
  }
  if (!site.schema->is(Kind::object)) {
    throw error_at(*site.schema, "a schema must be an object, true or false");
  }
  const auto [entry, is_new] = known_.try_emplace(entered(site));
  if (is_new) {
    entry->second = formulas_.add({});
    pending_.emplace_back(*entry);
  }
  return entry->second;
}

Site Translator::follow(const Json& reference, const Site& site) {
  const auto [schema, anchor] = resolver_.resolve(reference);
  if (anchor && reference.key != "$ref") {
    const auto outermost = site.scope->find(*anchor);
    if (outermost != site.scope->end()) return site.at(*outermost->second);
  }
  return site.at(*schema);
}

Keywords Translator::keywords_of(const Site& site) const {
  return {*site.schema, resolver_.resource_of(*site.schema).dialect};
}

FormulaId Translator::combine(Op op, std::vector<FormulaId> operands, const Json* keyword) {
  return formulas_.add({.op = op, .operands = std::move(operands), .keyword = keyword});
}

FormulaId Translator::bare_types(Alternatives types, const Json& keyword) {
  std::size_t bits = types.words;
  for_each_type([&](auto type) { bits = 2 * bits + (types.*type).size(); });
  const auto [entry, is_new] =
      bare_types_.try_emplace({bits, types.numbers.empty() ? nullptr : types.numbers[0].get()});
  if (is_new) entry->second = formulas_.atom(std::move(types), &keyword);
  return entry->second;
}

FormulaId Translator::has_keys(const std::vector<std::string_view>& names) {
  ObjectSet object;
  for (const std::string_view name : std::set(names.begin(), names.end())) {
    object.members.push_back({.name = name, .required = true});
  }
  return formulas_.atom({.objects = {std::make_shared<const ObjectSet>(std::move(object))}});
}

FormulaId Translator::lacks_key(std::string_view name) {
  Alternatives values = Alternatives::any_value();
  const ObjectSet object{.members = {{.name = name, .value = FormulaId::nothing}}};
  values.objects = {std::make_shared<const ObjectSet>(object)};
  return formulas_.atom(std::move(values));
}

regex::Pattern Translator::pattern(std::string_view pattern, const Json& keyword) {
  try {
    return automata_.search(pattern);
  } catch (const support::Refusal& refusal) {
    throw error_at(keyword, refusal.what());
  }
}

std::vector<FormulaId> Translator::translate(const Site& site) {
  const Keywords keywords = keywords_of(site);
  if (report_) list_keywords(keywords);
  if (keywords.is_only_reference()) return {translate_combinator(*keywords["$ref"], site)};

  // Operands stay in the schema's order, which becomes the order of keys.
  std::vector<FormulaId> operands;
  Facets facets(*this, site, keywords.dialect);
  std::size_t place_of_facets = 0;
  for (const Json* value : site.schema->children) {
    const Keyword* keyword = find_keyword(value->key);
    if (!keyword || !keyword->is_in(keywords.dialect)) continue;
    if (keyword->role == Role::combinator) operands.push_back(translate_combinator(*value, site));
    if (keyword->role == Role::facet) facets.add(*value);
    if (value->key == "properties") place_of_facets = operands.size();
  }
  operands.insert(operands.begin() + static_cast<std::ptrdiff_t>(place_of_facets), facets.finish());
  return operands;
}

FormulaId Translator::translate_combinator(const Json& keyword, const Site& site) {
  const std::string_view name = keyword.key;
  if (name.starts_with('$'))
    return combine(Op::all, {formula_for(follow(keyword, site))}, &keyword);
  if (name == "enum") return one_of_constants(expect(keyword, Kind::array).children, formulas_);
  if (name == "const") return one_of_constants(std::array{&keyword}, formulas_);
  if (name == "not") return combine(Op::negation, {formula_for(site.at(keyword))}, &keyword);
  if (name == "propertyNames")
    return combine(Op::key_names, {formula_for(site.at(keyword))}, &keyword);
  if (name.starts_with("dependen")) return translate_dependencies(keyword, site);
  if (name.starts_with("unevaluated")) return translate_unevaluated(keyword, site, *this);
  if (!name.ends_with("Of")) return translate_condition(keyword, site);

  std::vector<FormulaId> arms;
  for (const Json* arm : expect(keyword, Kind::array).children)
    arms.push_back(formula_for(site.at(*arm)));
  const Op op = name == "allOf" ? Op::all : name == "anyOf" ? Op::any : Op::one;
  return combine(op, std::move(arms), &keyword);
}

FormulaId Translator::translate_condition(const Json& keyword, const Site& site) {
  const Json* when_true = site.schema->find("then");
  const Json* when_false = site.schema->find("else");
  if (!site.schema->find("if")) ignore(keyword, "there is no \"if\" beside it");
  if (!when_true && !when_false) ignore(keyword, "there is no \"then\" or \"else\" beside it");
  if (keyword.key != "if" || (!when_true && !when_false)) return FormulaId::anything;

  const auto branch = [&](FormulaId condition, const Json* consequence) {
    return consequence ? combine(Op::all, {condition, formula_for(site.at(*consequence))})
                       : condition;
  };
  const FormulaId condition = formula_for(site.at(keyword));
  const FormulaId negated = combine(Op::negation, {condition}, &keyword);
  return combine(Op::any, {branch(condition, when_true), branch(negated, when_false)}, &keyword);
}

FormulaId Translator::translate_dependencies(const Json& keyword, const Site& site) {
  std::vector<FormulaId> dependencies;
  for (const Json* dependency : expect(keyword, Kind::object).children) {
    std::vector<std::string_view> names = {dependency->key};
    FormulaId consequence = FormulaId::anything;
    if (keyword.key == "dependentRequired" ||
        (keyword.key == "dependencies" && dependency->is(Kind::array))) {
      for (const Json* name : expect(*dependency, Kind::array).children) {
        names.push_back(expect(*name, Kind::string).text);
      }
      if (names.size() == 1) continue;
    } else {
      consequence = formula_for(site.at(*dependency));
    }
    const FormulaId present = combine(Op::all, {has_keys(names), consequence});
    dependencies.push_back(combine(Op::any, {lacks_key(dependency->key), present}, &keyword));
  }
  return combine(Op::all, std::move(dependencies), &keyword);
}

void Translator::list_keywords(const Keywords& keywords) {
  if (!listed_.insert(&keywords.schema).second) return;
  for (const Json* value : keywords.schema.children) {
    const Keyword* keyword = find_keyword(value->key);
    if (!keyword) {
      ignore(*value, "it is not a JSON Schema keyword");
    } else if (!keyword->is_in(keywords.dialect)) {
      ignore(*value, "it is not a keyword of " + std::string(name_of(keywords.dialect)));
    } else if (keyword->role == Role::annotation) {
      ignore(*value, "it is an annotation");
    } else if (keyword->role == Role::structure) {
      if (value->key == "$schema" && !value->parent->parent && !draft_named(*value)) {
        ignore(*value,
               "it names no draft, so " + std::string(name_of(keywords.dialect)) + " is used");
      }
    } else if (!keywords[value->key]) {
      ignore(*value,
             "in " + std::string(name_of(keywords.dialect)) + " the \"$ref\" beside it hides it");
    } else {
      report_->enforced.push_back({std::string(value->key), value->pointer(), ""});
    }
  }
}

void Translator::ignore(const Json& keyword, const std::string& reason) {
  if (!report_ || !listed_.insert(&keyword).second) return;
  const std::string pointer = keyword.pointer();
  std::vector<KeywordUse>& enforced = report_->enforced;
  // If it was listed as enforced, that was among the last few.
  const std::size_t recent = std::min(enforced.size(), keyword.parent->children.size());
  enforced.erase(
      std::remove_if(enforced.end() - static_cast<std::ptrdiff_t>(recent), enforced.end(),
                     [&](const KeywordUse& use) { return use.pointer == pointer; }),
      enforced.end());
  report_->ignored.push_back({std::string(keyword.key), pointer, reason});
}

}  // namespace ferrule::schema
