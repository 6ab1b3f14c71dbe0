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
