#pragma once

#include <optional>

#include "schema/translator.h"

namespace ferrule::schema {

/// Gathers the keywords of one schema object that look at the value, its items or its members.
/// Together they make at most one alternative of each type.
class Facets {
 public:
  Facets(Translator& translator, const Site& site, Dialect dialect)
      : translator_(translator), site_(site), keywords_{*site.schema, dialect} {}

  void add(const Json& keyword);
  FormulaId finish();

 private:
  bool add_number(const Json& keyword);
  bool add_string(const Json& keyword);
  bool add_array(const Json& keyword);
  void add_items(const Json& keyword);
  void add_contains(const Json& keyword);
  void add_bound(const Json& keyword, std::optional<NumberBound> NumberSet::* side, bool exclusive);
  void add_format(const Json& keyword);
  void add_verbatim(const Json& keyword);
  void narrow(const NumberSet& more);
  void narrow(const StringSet& more);

  ObjectSet object();
  void add_key_rules(ObjectSet& object);
  Alternatives allowed_types();
  FormulaId subschema(const Json& schema) { return translator_.formula_for(site_.at(schema)); }

  Translator& translator_;
  Site site_;
  Keywords keywords_;
  const Json* blamed_ = nullptr;
  bool has_object_keyword_ = false;
  /// Each is unset until a keyword speaks of its type.
  std::optional<NumberSet> number_;
  std::optional<StringSet> string_;
  std::optional<ArraySet> array_;
};

/// Disjoint sets of the keys to which none of the rules applies.
std::vector<StringSet> keys_matching_none(const std::vector<KeyRule>& rules,
                                          regex::Automata& automata);

}  // namespace ferrule::schema
