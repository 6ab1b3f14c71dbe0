#include "ferrule/schema.h"
#include "json/completion.h"
#include "json/recognizer.h"

namespace ferrule {

SchemaReport inspect_schema(std::string_view schema, const SchemaOptions& options) {
  SchemaReport report;
  const auto graph = schema::compile(schema, options, &report);
  support::Arena arena;
  if (auto sample = json::complete(json::start(*graph->root, arena), {}, arena)) {
    report.sample = std::move(sample->text);
  }
  return report;
}

}  // namespace ferrule
