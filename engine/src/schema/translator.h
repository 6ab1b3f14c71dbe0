#pragma once

#include <map>
#include <set>
#include <string>
#include <unordered_set>
#include <vector>

#include "schema/formulas.h"
#include "schema/resolver.h"

namespace ferrule::schema {

/// For each dynamic anchor, its schema in the outermost resource on the way here that has it.
using DynamicScope = std::map<std::string_view, const Json*>;

/// A subschema, as evaluation reaches it.
struct Site {
  const Json* schema;
  const DynamicScope* scope;

  [[nodiscard]] Site at(const Json& subschema) const { return {&subschema, scope}; }
  bool operator==(const Site&) const = default;
};

/// Turns every subschema that the root can reach into a formula.
class Translator {
 public:
  /// Lists the keywords in `report`, if it is not null.
  Translator(Resolver& resolver, Formulas& formulas, regex::Automata& automata,
             SchemaReport* report);

  /// Returns the root's formula. Throws SchemaError.
  FormulaId translate_all();

  /// The formula is filled in later, so that references cause no recursion.
  FormulaId formula_for(Site site);
  /// Where a `$ref`, `$dynamicRef` or `$recursiveRef` in `site` leads.
  Site follow(const Json& reference, const Site& site);
  /// `site`, with the dynamic anchors of its own resource in scope.
  Site entered(Site site);
  [[nodiscard]] Keywords keywords_of(const Site& site) const;

  FormulaId combine(Formula::Op op, std::vector<FormulaId> operands, const Json* keyword = nullptr);
  /// Schemas that name the same types and say no more are one formula, and so one node.
  FormulaId bare_types(Alternatives types, const Json& keyword);
  /// Objects that have these keys, and nothing else.
  FormulaId has_keys(const std::vector<std::string_view>& names);
  /// Every value but the objects that have this key.
  FormulaId lacks_key(std::string_view name);

  /// The texts that match `pattern`, which is in or under `keyword`.
  regex::Pattern pattern(std::string_view pattern, const Json& keyword);

  /// Moves a keyword to the report's list of those that have no effect.
  void ignore(const Json& keyword, const std::string& reason);

  [[nodiscard]] Formulas& formulas() const { return formulas_; }
  [[nodiscard]] regex::Automata& automata() const { return automata_; }

 private:
  struct SiteHash {
    std::size_t operator()(const Site& site) const {
      return std::hash<const void*>()(site.schema) * 31 + std::hash<const void*>()(site.scope);
    }
  };

  std::vector<FormulaId> translate(const Site& site);
  FormulaId translate_combinator(const Json& keyword, const Site& site);
  FormulaId translate_condition(const Json& keyword, const Site& site);
  FormulaId translate_dependencies(const Json& keyword, const Site& site);
  void list_keywords(const Keywords& keywords);

  Resolver& resolver_;
  Formulas& formulas_;
  regex::Automata& automata_;
  SchemaReport* report_;
  std::set<DynamicScope> scopes_;
  std::unordered_map<Site, FormulaId, SiteHash> known_;
  std::vector<std::pair<Site, FormulaId>> pending_;
  std::map<std::pair<std::size_t, const NumberSet*>, FormulaId> bare_types_;
  std::unordered_set<const Json*> listed_;
};

}  // namespace ferrule::schema
