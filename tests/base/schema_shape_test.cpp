#include "base/schema_shape.h"

#include <gtest/gtest.h>

namespace ferrule::base {
namespace {

std::string outline(std::string_view schema, const SchemaSettings& settings = {}) {
  return SchemaShape(schema, settings).with_empty_values();
}

TEST(SchemaShape, FollowsAReferenceToAnAnchor) {
  EXPECT_EQ(outline(R"({"properties": {"home": {"$ref": "#place"}}, "$defs": {"a":
      {"$anchor": "place", "properties": {"city": {"type": "string"}}}}})"),
            R"({"home": {"city": ""}})");
}

TEST(SchemaShape, ResolvesAReferenceAgainstTheNearestId) {
  EXPECT_EQ(outline(R"({"$id": "https://example.com/a/root", "$ref": "../b/place", "$defs": {
      "name": {"type": "array"},
      "place": {"$id": "/b/place", "properties": {"city": {"$ref": "#/$defs/name"}},
                "$defs": {"name": {"type": "string"}}}}})"),
            R"({"city": ""})");
}

TEST(SchemaShape, FollowsAReferenceIntoAnotherDocument) {
  EXPECT_EQ(outline(R"({"properties": {"tags": {"$ref": "other.json#list"}}})",
                    {.referenced = {{"other.json", R"({"$anchor": "list", "type": "array"})"}}}),
            R"({"tags": []})");
}

TEST(SchemaShape, ExpectsNothingOfAReferenceThatLeadsNowhere) {
  EXPECT_EQ(outline(R"({"properties": {"a": {"$ref": "#none"}}})"), R"({"a": null})");
}

}  // namespace
}  // namespace ferrule::base
