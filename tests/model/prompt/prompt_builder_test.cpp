#include "model/prompt/prompt_builder.h"

#include <gmock/gmock.h>

#include "base/schema_shape.h"

namespace ferrule::model {
namespace {

constexpr std::string_view pet =
    R"({"properties": {"name": {"type": "string"}, "age": {"type": ["integer", "null"]}}})";

std::vector<std::string> turns_of(PromptOptions options, std::string_view schema = pet) {
  options.kind = TaskKind::extract;
  std::vector<std::string> turns;
  for (const Message& message :
       PromptBuilder(base::Schema(std::string(schema)), options).messages("Rex")) {
    turns.push_back(message.role + ": " + message.content);
  }
  return turns;
}

std::string outline(std::string_view schema) {
  const std::string turn = turns_of({.style = PromptStyle::outline}, schema)[0];
  const std::string_view before =
      "user: Extract facts from the text below, as JSON in this form. Use null or [] for what the "
      "text does not state.\n";
  EXPECT_THAT(turn, testing::StartsWith(before));
  return turn.substr(before.size(), turn.rfind("\n\nText:\nRex") - before.size());
}

TEST(PromptBuilder, AnOutlineShowsTypesChoicesAndDescriptions) {
  EXPECT_EQ(outline(pet), R"({"name": string, "age": integer or null})");
  EXPECT_EQ(
      outline(R"({"properties": {"kind": {"enum": ["cat", 1, null], "description": "Its class"},
    "born": {"anyOf": [{"type": "string", "format": "date"}, {"type": "null"}]},
    "toys": {"type": "array", "items": {"$ref": "#/$defs/toy"}, "description": "All"},
    "id": {"anyOf": [{"type": "string"}, {"const": 0}]}, "more": true},
    "$defs": {"toy": {"properties": {"sum": {"type": ["number", "string"]}}}}})"),
      R"({"kind": "cat" or 1 or null (Its class), "born": date or null, )"
      R"("toys": [{"sum": number or string}] (All), )"
      R"("id": one of [{"type": "string"}, {"const": 0}], "more": any})");
}

TEST(PromptBuilder, TheOutlineOfARecursiveSchemaEnds) {
  EXPECT_EQ(outline(R"({"properties": {"kids": {"type": "array", "items": {"$ref": "#"}}}})"),
            R"({"kids": [object]})");
  EXPECT_EQ(outline(R"({"type": "array", "items": {"$ref": "#"}})"), "[array]");
}

// Stored adapters were trained on these words.
TEST(PromptBuilder, OfEachStyleNeverChanges) {
  EXPECT_EQ(turns_of({.style = PromptStyle::schema})[0],
            "user: JSON Schema:\n" + std::string(pet) +
                "\n\nExtract facts from the text below, as JSON that follows this schema. Use null "
                "for a nullable field that the text does not state.\n\nText:\nRex");
  EXPECT_EQ(
      turns_of({.style = PromptStyle::empty_values})[0],
      "user: Extract facts from the text below, as JSON in this form. Use null for a nullable "
      "field that the text does not state.\n{\"name\": \"\", \"age\": null}\n\nText:\nRex");
  EXPECT_EQ(turns_of({.style = PromptStyle::field_names})[0],
            "user: Extract facts from the text below.\nFields: name, age\n\nText:\nRex");
  EXPECT_EQ(turns_of({.style = PromptStyle::text_only})[0],
            "user: Extract facts from the text below.\n\nText:\nRex");
}

TEST(PromptBuilder, ExamplesAreTurnsThatRepeatNoInstructionOrElseAListOfOutputs) {
  PromptOptions options{.style = PromptStyle::text_only, .examples = {{"Tom", "1"}, {"Ace", "2"}}};
  EXPECT_THAT(
      turns_of(options),
      testing::ElementsAre("user: Extract facts from the text below.\n\nText:\nTom", "assistant: 1",
                           "user: Text:\nAce", "assistant: 2", "user: Text:\nRex"));
  options.only_example_answers = true;
  EXPECT_THAT(
      turns_of(options),
      testing::ElementsAre(
          "user: Example outputs:\n1\n2\n\nExtract facts from the text below.\n\nText:\nRex"));
}

TEST(SchemaShape, FollowsReferencesAndNullableUnionsAndStopsAtRecursion) {
  const base::SchemaShape shape(
      R"({"$ref": "#/$defs/a~1b", "$defs": {"a/b": {"properties": {
    "owner": {"anyOf": [{"$ref": "person.json"}, {"type": "null"}]},
    "either": {"oneOf": [{"type": "string"}, {"properties": {"x": {}}}]},
    "tags": {"type": "array", "items": {"type": "string"}},
    "young": {"type": "array", "items": {"$ref": "#/$defs/a~1b"}}}}}})",
      {.referenced = {{"person.json", R"({"allOf": [{"properties": {"name": {"$ref": "#/$defs/s"}}},
                          {"properties": {"age": {}}}], "$defs": {"s": {"type": "string"}}})"}}});
  EXPECT_EQ(shape.with_empty_values(),
            R"({"owner": {"name": "", "age": null}, "either": null, "tags": [], "young": [{}]})");
}

}  // namespace
}  // namespace ferrule::model
