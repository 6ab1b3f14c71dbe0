#include "model/prompt/request_builder.h"

#include <gmock/gmock.h>

#include "model/models.h"

namespace ferrule::model {
namespace {

using testing::HasSubstr;
using testing::Not;

std::string prompt_of(std::string_view schema, TaskKind kind, std::string_view text) {
  const Request request = Task(test_model(), schema, kind).request(text);
  return spelled(test_model().tokenizer(), request.prompt.tokens);
}

TEST(RequestBuilder, ShowsTheSchemaOnOneLineBeforeTheText) {
  const std::string prompt = prompt_of(
      "{\n  \"description\":\"A \\\"b\\\",  c\\\\\",\n  \"maximum\" : 12345678901234567890.10\n}",
      TaskKind::generate, "Pick one.");
  const std::size_t schema =
      prompt.find(R"({"description": "A \"b\",  c\\", "maximum": 12345678901234567890.10})");
  EXPECT_LT(schema, prompt.find("Pick one.")) << prompt;
}

TEST(RequestBuilder, ExtractionAsksForNullOnlyIfTheSchemaHasIt) {
  EXPECT_THAT(prompt_of(R"({"type": ["string", "null"]})", TaskKind::extract, "x"),
              HasSubstr("null "));
  EXPECT_THAT(prompt_of(R"({"type": "string"})", TaskKind::extract, "x"), Not(HasSubstr("null")));
}

TEST(RequestBuilder, ShowsAndEnforcesTheDocumentsThatTheSchemaRefersTo) {
  const base::SchemaSettings settings{
      .dialect = Dialect::openapi30,
      .referenced = {
          {"size.json", R"({"description":"In metres","type":"number","nullable":true})"}}};
  const Task task(test_model(), R"({"$ref": "size.json"})", TaskKind::extract, settings);
  const Request request = task.request("x");
  const std::string prompt = spelled(test_model().tokenizer(), request.prompt.tokens);
  EXPECT_THAT(prompt, HasSubstr("size.json:\n{\"description\": \"In metres\""));
  EXPECT_THAT(prompt, HasSubstr(" null "));

  const auto may_start = [&](std::string_view text) {
    return request.constraint.matcher().accept(
        test_model().tokenizer().encode_continuation(text)[0]);
  };
  EXPECT_TRUE(may_start("null"));
  EXPECT_FALSE(may_start("true"));
}

TEST(RequestBuilder, RefusesASchemaThatAloneFillsTheContext) {
  const Task task(test_model(), R"({"description": ")" + std::string(9000, '7') + "\"}");
  EXPECT_THAT([&] { task.check({}); },
              testing::ThrowsMessage<SchemaError>(HasSubstr("the schema is too long")));
}

TEST(RequestBuilder, RefusesBadOptionsBeforeAnyText) {
  const Task task(test_model(), R"({"type": "array", "minItems": 20})");
  EXPECT_THROW(task.check({.max_tokens = 3}), BudgetError);
  EXPECT_THROW(task.check({.sampling = {.temperature = -1}}), std::invalid_argument);
  EXPECT_NO_THROW(task.check({.max_tokens = 100}));
}

}  // namespace
}  // namespace ferrule::model
