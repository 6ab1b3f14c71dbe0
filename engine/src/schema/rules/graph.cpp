#include "schema/rules/graph.h"

#include "schema/limits.h"
#include "schema/rules/graph_builder.h"
#include "schema/translator.h"
#include "schema/verbatim/bound_graph.h"

namespace ferrule::schema {

std::unique_ptr<const Graph> compile(std::string_view schema, const SchemaOptions& options,
                                     SchemaReport* report) {
  auto graph = std::make_unique<Graph>();
  try {
    support::Work work(max_compile_work, &options.watch_work);
    regex::Automata automata(work);
    Resolver resolver(schema, options, work);
    Formulas formulas(work);
    const FormulaId root = Translator(resolver, formulas, automata, report).translate_all();
    Algebra algebra(formulas, automata);
    GraphBuilder builder(*graph, algebra, options);
    builder.build(root);
    graph->dependents = document_dependents(*graph);
    if (graph->root->is_inhabited()) return graph;
    const Json* part = builder.unsatisfiable_part(root);
    throw UnsatisfiableError("the schema is unsatisfiable: no JSON value meets " +
                             (part ? "its required part at " + part->pointer() : "all of it"));
  } catch (const support::Refusal& refusal) {
    throw SchemaError(std::string("the schema at #: ") + refusal.what());
  }
}

}  // namespace ferrule::schema
