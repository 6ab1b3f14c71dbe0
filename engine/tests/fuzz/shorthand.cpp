// Any text is either refused with a SchemaError or expands to JSON.

#include "ferrule/shorthand.h"

#include <nlohmann/json.hpp>

#include "ferrule/schema.h"
#include "fuzz/target.h"

void ferrule::fuzz::try_input(std::string_view input) try {
  const SchemaText schema = read_schema_text(input);
  if (!schema.from_shorthand) return;
  require(nlohmann::json::accept(schema.json), "the expansion is not JSON");
  inspect_schema(schema.json);
} catch (const SchemaError&) {  // NOLINT(bugprone-empty-catch): a refusal is a right answer.
}
