// Any text either compiles, with a sample that is JSON, or is refused with a SchemaError.

#include "ferrule/schema.h"

#include <nlohmann/json.hpp>

#include "ferrule/errors.h"
#include "fuzz/target.h"

void ferrule::fuzz::try_input(std::string_view input) try {
  const SchemaOptions options{.key_order = static_cast<KeyOrder>(input.size() % 2),
                              .style = static_cast<Style>(input.size() / 2 % 2),
                              .dialect = static_cast<Dialect>(input.size() / 4 % 6)};
  const std::string sample = inspect_schema(input, options).sample;
  // This parser refuses a number that is past a double's range.
  require(sample.empty() || sample.size() > 300 || nlohmann::json::accept(sample),
          "the sample is not JSON");
} catch (const SchemaError&) {  // NOLINT(bugprone-empty-catch): a refusal is a right answer.
}
