// Decoding key by key, with scripted and with random logits.

#include <gmock/gmock.h>

#include <random>

#include "model/decode/reply_generator.h"
#include "model/models.h"

namespace ferrule::model {
namespace {

const Tokenizer& bpe() {
  static const Tokenizer tokenizer = real_tokenizer("gpt-2");
  return tokenizer;
}

ReplyGenerator answer_for(std::string_view schema, const Tokenizer& tokenizer,
                          const GenerationOptions& options = {}) {
  return {{.prompt = {.tokens = {100, 200}},
           .constraint =
               Constraint::json_schema(schema, tokenizer.vocabulary(), {.style = Style::declared}),
           .options = options,
           .decoding = Decoding::key_by_key,
           .schema = base::Schema(std::string(schema))},
          tokenizer,
          10000};
}

/// The model is asked once for each of `favourites`, of which "" is the stop token.
std::string play(std::string_view schema, const std::vector<std::string>& favourites) {
  ReplyGenerator answer = answer_for(schema, bpe());
  for (const std::string& favourite : favourites) {
    EXPECT_FALSE(answer.is_finished()) << "before " << favourite;
    const std::vector<TokenId> tokens = bpe().encode_continuation(favourite);
    EXPECT_LE(tokens.size(), 1) << favourite;
    std::vector<float> logits(bpe().vocabulary().size());
    logits[tokens.empty() ? bpe().vocabulary().stop_ids()[0] : tokens[0]] = 1;
    answer.advance(logits);
  }
  EXPECT_TRUE(answer.is_finished());
  return answer.take_result().text;
}

constexpr std::string_view pet = R"({"type": "object", "properties": {"name": {"type": "string"},
  "age": {"type": ["integer", "null"]}, "home": {"properties": {"city": {"type": "string"}}}}})";

TEST(KeyWriter, WritesEveryKeyAndAsksTheModelOnlyForValues) {
  EXPECT_EQ(play(pet, {"Tom", "\"}", " 4", "}", "London", "\","}),
            R"({"name": "Tom", "age": 4, "home": {"city": "London"}})");
}

TEST(KeyWriter, AStringEndsAtALineBreakOrAStopAndANumberAtAnyWord) {
  EXPECT_EQ(play(pet, {"Tom", "\n", " 4", " years", "London", ""}),
            R"({"name": "Tom", "age": 4, "home": {"city": "London"}})");
}

TEST(KeyWriter, TheModelDecidesHowLongAnArrayIs) {
  EXPECT_EQ(play(R"({"type": "array", "items": {"properties": {"n": {"type": "string"}}}})",
                 {"{", "a", "\"", ",", "b", "\"", "]"}),
            R"([{"n": "a"}, {"n": "b"}])");
}

TEST(KeyWriter, AnyLogitsGiveAValidValueWithinAnyBudget) {
  const std::vector<std::string_view> schemas{
      pet,
      R"({"properties": {"next": {"$ref": "#"}, "é\"": {"enum": ["日本", "日"]}}})",
      R"({"properties": {"a": {"type": "string", "minLength": 4, "pattern": "^x"}, "b": {"type": "number", "minimum": 100}, "c": {}}, "maxProperties": 2})",
      R"({"anyOf": [{"properties": {"k": {"const": 1}}, "required": ["k"]}, {"type": "array", "items": {"type": "string"}, "uniqueItems": true}]})",
      R"({"properties": {"a": {"type": "boolean"}}, "required": ["z"], "additionalProperties": {"type": "string"}})",
      R"({"type": "string"})"};
  std::mt19937 random(1);
  for (const Tokenizer& tokenizer : {bpe(), real_tokenizer("llama-spm")}) {
    const Vocabulary& vocabulary = tokenizer.vocabulary();
    std::vector<TokenId> likely(vocabulary.stop_ids().begin(), vocabulary.stop_ids().end());
    for (TokenId id = 0; id < std::ssize(vocabulary); ++id) {
      const std::string_view bytes = vocabulary.bytes(id);
      if (bytes.size() == 1 || bytes.find_first_of("\"{}[]\\") != std::string_view::npos)
        likely.push_back(id);
    }
    for (const std::string_view schema : schemas) {
      const Constraint constraint = Constraint::json_schema(schema, vocabulary);
      for (std::size_t spare = 4; spare < 64; spare += 3) {
        const std::size_t budget = constraint.min_tokens() + spare;
        ReplyGenerator answer = answer_for(schema, tokenizer, {.max_tokens = budget});
        while (!answer.is_finished()) {
          std::vector<float> logits(vocabulary.size());
          for (const TokenId id : likely) logits[id] = static_cast<float>(random() % 1000);
          answer.advance(logits);
        }
        const Result result = answer.take_result();
        EXPECT_LE(result.tokens.size(), budget);
        Matcher judge = constraint.matcher();
        for (const OutputToken& token : result.tokens)
          ASSERT_TRUE(judge.accept(token.id)) << result.text;
        EXPECT_TRUE(judge.is_stopped()) << result.text;
      }
    }
  }
}

}  // namespace
}  // namespace ferrule::model
