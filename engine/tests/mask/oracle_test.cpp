#include "mask/oracle.h"

#include <gtest/gtest.h>

#include <array>
#include <random>
#include <thread>

namespace ferrule::mask {
namespace {

constexpr std::array schemas = {
    R"(true)",
    R"({"type": "object", "properties": {"a": {"enum": ["ab", "é", 11]}, "ab": {"type": "string", "maxLength": 3}}})",
    R"({"type": "object", "patternProperties": {"^a{1,2}$": {"type": "integer"}, "b": {"type": "string"}}, "additionalProperties": false, "minProperties": 3})",
    R"({"type": "array", "uniqueItems": true, "minItems": 3, "items": {"type": "string", "pattern": "^(a|ab|é)?$"}})",
    R"({"type": "array", "uniqueItems": true, "minItems": 2, "items": {"type": "object", "required": ["a"], "maxProperties": 1, "properties": {"a": {"enum": [1, "a", []]}}}})",
    R"({"type": "array", "contains": {"type": "string", "format": "date-time"}, "maxContains": 1, "items": {"multipleOf": 0.5, "maximum": 111}})",
    R"({"type": "string", "pattern": "^(ab)+1?$", "minLength": 5, "maxLength": 8})",
    R"({"type": "object", "oneOf": [{"required": ["a"]}, {"additionalProperties": {"type": "string"}}], "if": {"required": ["ab"]}, "then": {"maxProperties": 2}, "else": {"$ref": "#/$defs/n"}, "$defs": {"n": {"properties": {"1": {"$ref": "#"}}}}})",
};

constexpr std::array verbatim_schemas = {
    R"({"type": "string", "x-verbatim": true})",
    R"({"type": "object", "required": ["a"], "additionalProperties": {"type": "string", "pattern": "^a.*[1é]$", "minLength": 4, "x-verbatim": true}})",
    R"({"type": "array", "uniqueItems": true, "minItems": 3, "items": {"type": "string", "maxLength": 2, "pattern": "^[ab]", "x-verbatim": true}})",
    R"({"type": "array", "uniqueItems": true, "minItems": 2, "items": {"type": "object", "required": ["a"], "maxProperties": 1, "properties": {"a": {"enum": [1, "ab", "bb"], "x-verbatim": true}}}})",
    R"({"type": "array", "items": {"anyOf": [{"type": "string", "minLength": 3, "x-verbatim": true}, {"type": "string", "pattern": "^1+$"}, {"const": "ba"}]}})",
};
constexpr std::string_view document = "aab1 \"a\",\\\n\x01😀ab,aé";

void walk(const Constraint& constraint, const Vocabulary& vocabulary, const MatcherOptions& options,
          std::mt19937& random) {
  Matcher matcher = constraint.matcher(options);
  std::string text;
  for (std::size_t count = 0; count < options.max_tokens.value_or(30) && !matcher.is_stopped();
       ++count) {
    std::vector<TokenId> tokens = allowed_by_mask(matcher, vocabulary);
    ASSERT_EQ(tokens, allowed_by_trial(matcher, vocabulary)) << text;
    ASSERT_FALSE(tokens.empty()) << text;
    if (tokens.back() >= stop && random() % 3 != 0)
      std::erase_if(tokens, [](TokenId token) { return token < stop; });
    const TokenId token = tokens[random() % tokens.size()];
    const std::string forced = matcher.forced_text().bytes;
    ASSERT_TRUE(forced.starts_with(vocabulary.bytes(token)) ||
                vocabulary.bytes(token).starts_with(forced))
        << text;
    ASSERT_TRUE(matcher.accept(token));
    text += vocabulary.bytes(token);
  }
  EXPECT_TRUE(!options.max_tokens || matcher.is_stopped()) << text;
}

TEST(Oracle, TheMaskEqualsATrialOfEachToken) {
  const Vocabulary vocabulary = small_vocabulary();
  std::mt19937 random(4);
  for (const char* schema : schemas) {
    SCOPED_TRACE(schema);
    for (const KeyOrder order : {KeyOrder::schema, KeyOrder::any}) {
      const auto constraint = Constraint::json_schema(schema, vocabulary, {.key_order = order});
      for (std::size_t spare = 0; spare < 15; spare += 3) {
        walk(constraint, vocabulary, {}, random);
        walk(constraint, vocabulary, {.max_tokens = constraint.min_tokens() + spare}, random);
      }
      walk(constraint, vocabulary,
           {.max_tokens = constraint.min_tokens("a\"") + 9, .reasoning_end = "a\""}, random);
    }
  }
}

TEST(Oracle, SoDoesTheMaskOfAVerbatimString) {
  const Vocabulary vocabulary = small_vocabulary();
  std::mt19937 random(5);
  for (const char* schema : verbatim_schemas) {
    SCOPED_TRACE(schema);
    const auto constraint = Constraint::json_schema(schema, vocabulary);
    const Constraint bound = constraint.for_document(std::string(document));
    for (std::size_t spare = 0; spare < 15; spare += 3) {
      walk(constraint, vocabulary, {.document = document}, random);
      walk(bound, vocabulary, {.max_tokens = bound.min_tokens() + spare}, random);
    }
  }
}

TEST(Oracle, ThreadsShareConstraintsAndACacheThatKeepsEvicting) {
  const Vocabulary vocabulary = small_vocabulary(3000);
  const auto shared = Constraint::json_schema(schemas[2], vocabulary);
  const auto bound =
      Constraint::json_schema(verbatim_schemas[2], vocabulary).for_document(document);
  std::array<std::jthread, 4> threads;
  for (unsigned seed = 0; seed < 4; ++seed) {
    threads[seed] = std::jthread([&, seed] {
      std::mt19937 random(seed);
      walk(bound, vocabulary, {}, random);
      for (const char* schema : schemas) {
        walk(Constraint::json_schema(schema, vocabulary), vocabulary, {}, random);
        walk(shared, vocabulary, {}, random);
      }
    });
  }
}

}  // namespace
}  // namespace ferrule::mask
