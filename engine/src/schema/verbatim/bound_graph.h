#pragma once

#include <deque>
#include <string_view>
#include <vector>

#include "schema/rules/graph.h"
#include "schema/verbatim/span_rule.h"

namespace ferrule::schema {

/// A graph for one document. It has its own copy of each node whose values depend on the document,
/// and shares the others with the compiled graph, which must outlive it. Immutable.
class BoundGraph {
 public:
  /// Throws UnsatisfiableError if no value is left, SchemaError if those left cannot be enforced
  /// exactly, and std::invalid_argument for a bad document.
  BoundGraph(const Graph& graph, std::string_view document);
  BoundGraph(const BoundGraph&) = delete;
  BoundGraph& operator=(const BoundGraph&) = delete;

  [[nodiscard]] const Node& root() const { return *own_.root; }

 private:
  class Binder;

  SourceText source_;
  std::deque<SpanRule> spans_;
  Graph own_;
};

/// The nodes that an output can reach and that can hold a verbatim string, at any depth.
std::vector<const Node*> document_dependents(const Graph& graph);

}  // namespace ferrule::schema
