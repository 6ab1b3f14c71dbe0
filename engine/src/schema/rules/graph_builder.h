#pragma once

#include <map>
#include <unordered_map>
#include <vector>

#include "schema/algebra.h"
#include "schema/rules/graph.h"
#include "schema/rules/inhabitation.h"

namespace ferrule::schema {

/// Makes a node for every formula that an output can reach, and a rule for each alternative. All
/// of it is done now, so that no limit can run out in the middle of a generation.
class GraphBuilder {
 public:
  GraphBuilder(Graph& graph, Algebra& algebra, const SchemaOptions& options)
      : graph_(graph), algebra_(algebra), options_(options), inhabitation_(algebra.work()) {}

  void build(FormulaId root);
  /// After `build`, the innermost subschema that has no value and that `root` cannot do without.
  const Json* unsatisfiable_part(FormulaId root);

 private:
  using Names = std::vector<std::string_view>;
  using RuleIds = std::vector<Inhabitation::RuleId>;

  /// Keys to which the same rules and obligations apply.
  struct KeyClass {
    StringSet keys;
    FormulaId value = FormulaId::anything;
    bool is_invited = false;
    std::uint32_t obligations = 0;
  };

  const Node* node_for(FormulaId id);
  void fill(Node& node, const Alternatives& alternatives);
  void fill_numbers(Node& node, const Union<NumberSet>& sets);
  void fill_strings(Node& node, const Union<StringSet>& sets);
  /// Null unless some of the node's strings depend on the document.
  VerbatimStrings* verbatim_strings(const Node& node, const Union<StringSet>& sets);

  const NumberRule* number_rule(NumberSet set);
  const StringRule* string_rule(const regex::Pattern& pattern, const Names& excluded);
  const LiteralSet* literal_set(const Names& texts);

  RuleIds array_rules(const ArraySet& set);
  RuleIds object_rules(const ObjectSet& whole);
  ObjectRule::Shape object_shape(const ObjectSet& set);
  std::vector<KeyClass> key_classes(const ObjectSet& set);
  ObjectRule::Wildcard wildcard(const KeyClass& keys, const ObjectSet& set);

  Graph& graph_;
  Algebra& algebra_;
  const SchemaOptions& options_;
  Inhabitation inhabitation_;
  std::unordered_map<FormulaId, Node*> nodes_;
  std::vector<FormulaId> pending_;
  std::unordered_map<const NumberSet*, const NumberRule*> numbers_;
  std::map<std::tuple<std::uint64_t, std::uint64_t, std::uint64_t, Names>, const StringRule*>
      strings_;
  std::map<Names, const LiteralSet*> literal_sets_;
  std::unordered_map<const void*, RuleIds> containers_;
};

}  // namespace ferrule::schema
