#include "base/validator.h"

#include <gtest/gtest.h>

namespace ferrule::base {
namespace {

constexpr std::string_view order =
    R"({"type": "object", "required": ["id", "lines"], "properties": {
  "note": {"type": "string"}, "shop": {"enum": ["café"]}, "id": {"type": "integer", "minimum": 10},
  "lines": {"type": "array", "maxItems": 2, "items": {"properties": {"a": {}, "b": {"type": "number"}}}}}})";

/// The spelling, or else the fault.
std::string spell(std::string_view value) {
  try {
    return Validator(order, {.style = Style::declared}).spell(*tree_of(value));
  } catch (const InvalidValue& error) {
    return error.what();
  }
}

TEST(Validator, PutsKeysInTheSchemasOrderAndKeepsDigits) {
  EXPECT_EQ(spell(R"({"lines":[{"b":34.50,"a":null}],"id":12.0,"shop":"caf\u00e9","note":"x"})"),
            R"({"note": "x", "shop": "café", "id": 12, "lines": [{"a": null, "b": 34.50}]})");
}

TEST(Validator, NamesTheFieldThatBreaksTheSchema) {
  EXPECT_EQ(spell(R"({"id": 1, "lines": []})"), "/id cannot be 1");
  EXPECT_EQ(spell(R"({"id": 10, "lines": [{}, {"b": "x"}]})"), R"(/lines/1/b cannot be "x")");
  EXPECT_EQ(spell(R"({"id": 10, "lines": [1, 2, 3]})"), "/lines has too many items");
  EXPECT_EQ(spell(R"({"id": 10})"), R"(the value lacks the field "lines")");
  EXPECT_EQ(spell(R"({"lines": []})"), R"(the value lacks the field "id")");
  EXPECT_EQ(spell(R"({"x": 1, "id": 10, "lines": []})"),
            "/x is not a field that the schema declares");
  EXPECT_EQ(spell("[]"), "the value cannot be an array");
}

}  // namespace
}  // namespace ferrule::base
