#pragma once

#include <deque>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>
#include <vector>

#include "ferrule/schema.h"
#include "schema/rules/array_rule.h"
#include "schema/rules/number_rule.h"
#include "schema/rules/object_rule.h"
#include "schema/rules/string_rule.h"

namespace ferrule::schema {

/// The strings of a node, where some depend on the document. The node itself has all of them.
struct VerbatimStrings {
  std::vector<const StringRule*> free;
  /// Of these, only the spans of the document count.
  std::vector<const StringRule*> copied;
  /// The literals in order, each with whether it must be a span.
  std::vector<std::pair<std::string, Demand>> listed;
  /// Where the keyword is.
  std::string pointer;
};

/// Owns the nodes and rules of a compiled schema. Immutable once it is compiled.
struct Graph {
  const Node* root = nullptr;
  std::deque<Node> nodes;
  std::deque<LiteralSet> literal_sets;
  std::deque<StringRule> strings;
  std::deque<NumberRule> numbers;
  std::deque<ArrayRule> arrays;
  std::deque<ObjectRule> objects;
  support::Arena arena;

  std::unordered_map<const Node*, VerbatimStrings> verbatim;
  /// The nodes whose values depend on the document. The first has verbatim strings of its own.
  std::vector<const Node*> dependents;
};

/// Compiles JSON text, and lists its keywords in `report` if that is not null. Throws SchemaError.
std::unique_ptr<const Graph> compile(std::string_view schema, const SchemaOptions& options,
                                     SchemaReport* report = nullptr);

}  // namespace ferrule::schema
