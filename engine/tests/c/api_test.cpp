#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <stdexcept>
#include <string_view>

#include "c/errors.h"
#include "c/owned.h"

namespace ferrule::c {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

constexpr std::int32_t stop = 256;
constexpr std::int32_t control = 257;

/// Token `b` is the byte `b`.
Owned<FerruleVocabulary> byte_vocabulary(const FerruleVocabularyOptions& options = {}) {
  std::array<char, 256> bytes{};
  std::iota(bytes.begin(), bytes.end(), 0);
  std::array<FerruleText, 258> tokens{};
  for (std::size_t id = 0; id < bytes.size(); ++id) tokens[id] = {&bytes[id], 1};
  return owned(ferrule_vocabulary_new(tokens.data(), tokens.size(), &stop, 1, &options, nullptr));
}

FerruleConstraint* schema(const char* text, const FerruleSchemaOptions& options = {},
                          FerruleError** error = nullptr) {
  return ferrule_constraint_json_schema(ferrule_text(text), byte_vocabulary().get(), &options,
                                        error);
}

bool feed(const Owned<FerruleMatcher>& matcher, std::string_view text) {
  return std::ranges::all_of(text, [&](unsigned char byte) {
    return ferrule_matcher_accept(matcher.get(), byte, nullptr);
  });
}

bool allows(const Owned<FerruleMatcher>& matcher, std::string_view text) {
  const auto fork = owned(ferrule_matcher_fork(matcher.get(), nullptr));
  return feed(fork, text) && ferrule_matcher_is_complete(fork.get(), nullptr);
}

/// The error of a call that must fail.
Owned<FerruleError> failure(const auto& call) {
  FerruleError* error = nullptr;
  EXPECT_FALSE(call(&error));
  EXPECT_FALSE(call(nullptr));
  if (error == nullptr) throw std::logic_error("the call reported no error");
  return owned(error);
}

TEST(CApi, AVocabularyKeepsZeroBytesAndTakesTheWidthOfTheLogits) {
  const auto vocabulary = byte_vocabulary({.size = 300, .cache_bytes = 1 << 20});
  EXPECT_EQ(ferrule_vocabulary_size(vocabulary.get()), 300);
  EXPECT_EQ(ferrule_vocabulary_mask_words(vocabulary.get()), 10);
  EXPECT_EQ(ferrule_vocabulary_bytes(vocabulary.get(), 0).size, 1);
  for (const std::int32_t token : {-1, control, 299, 300})
    EXPECT_EQ(ferrule_vocabulary_bytes(vocabulary.get(), token).size, 0);
  std::size_t count = 0;
  EXPECT_EQ(*ferrule_vocabulary_stop_ids(vocabulary.get(), &count), stop);
  EXPECT_EQ(count, 1);
}

TEST(CApi, EachSchemaOptionTakesEffect) {
  const char* object = R"({"properties": {"a": {}, "b": {}}})";
  EXPECT_FALSE(allows(matcher_of(schema(object)), R"({"b":1,"a":1})"));
  EXPECT_TRUE(allows(matcher_of(schema(object, {true, false, nullptr})), R"({"b":1,"a":1})"));
  EXPECT_TRUE(allows(matcher_of(schema(object)), R"({"c":1})"));
  EXPECT_FALSE(allows(matcher_of(schema(object, {false, true, nullptr})), R"({"c":1})"));
  const char* nullable = R"({"type": "string", "nullable": true})";
  EXPECT_TRUE(allows(matcher_of(schema(nullable, {false, false, "openapi-3.0"})), "null"));
}

TEST(CApi, CompilesPatternsChoicesAndGrammars) {
  const auto owner = byte_vocabulary();
  const FerruleVocabulary* vocabulary = owner.get();
  const std::array texts{ferrule_text("ab"), ferrule_text("aabb")};
  const FerruleText gbnf = ferrule_text(R"(root ::= "a" root? "b")");
  const FerruleText lark = ferrule_text(R"(start: "a" start? "b")");
  const FerruleGrammarOptions as_lark{FERRULE_SYNTAX_LARK, {}};
  for (FerruleConstraint* constraint :
       {ferrule_constraint_regex(ferrule_text("a+bb"), vocabulary, nullptr),
        ferrule_constraint_choice(texts.data(), texts.size(), vocabulary, nullptr),
        ferrule_constraint_grammar(gbnf, vocabulary, nullptr, nullptr),
        ferrule_constraint_grammar(lark, vocabulary, &as_lark, nullptr)}) {
    const auto matcher = matcher_of(constraint);
    EXPECT_TRUE(allows(matcher, "aabb"));
    EXPECT_FALSE(allows(matcher, "aab"));
  }
  const auto error = failure([&](FerruleError** out) {
    return ferrule_constraint_grammar(gbnf, vocabulary, &as_lark, out);
  });
  EXPECT_EQ(error->kind, FERRULE_ERROR_SCHEMA);
  EXPECT_THAT(error->message, HasSubstr("line 1"));
}

TEST(CApi, MasksLogitsAndRollsBackAcrossAStop) {
  const auto matcher = matcher_of(schema(R"({"enum": [1, 2]})"));
  std::array<std::uint32_t, 9> first{};
  ASSERT_TRUE(ferrule_matcher_fill_mask(matcher.get(), first.data(), first.size(), nullptr));
  std::array<float, 300> logits{};
  ASSERT_TRUE(ferrule_apply_mask(logits.data(), logits.size(), first.data(), 9, nullptr));
  EXPECT_THAT((std::array{logits['2'], logits['3'], logits[stop], logits[299]}),
              ElementsAre(0, -INFINITY, -INFINITY, -INFINITY));

  ASSERT_TRUE(feed(matcher, "2") && ferrule_matcher_accept(matcher.get(), stop, nullptr));
  EXPECT_TRUE(ferrule_matcher_is_stopped(matcher.get()));
  ASSERT_TRUE(ferrule_matcher_rollback(matcher.get(), 2, nullptr));
  std::array<std::uint32_t, 9> again{};
  ASSERT_TRUE(ferrule_matcher_fill_mask(matcher.get(), again.data(), again.size(), nullptr));
  EXPECT_EQ(again, first);
}

TEST(CApi, KeepsABudgetOrSaysWhatItNeeds) {
  const auto constraint = owned(schema(R"({"type": "string"})"));
  FerruleMatcherOptions options{};
  options.max_tokens = 2;
  const auto start = [&](FerruleError** out) {
    return ferrule_matcher_new(constraint.get(), &options, out);
  };
  const auto error = failure(start);
  EXPECT_EQ(error->kind, FERRULE_ERROR_BUDGET);
  EXPECT_EQ(error->needed_tokens, 3);

  options.max_tokens = 4;
  const auto matcher = owned(start(nullptr));
  EXPECT_FALSE(allows(matcher, R"("ab")"));
  EXPECT_TRUE(feed(matcher, R"("a")"));
  EXPECT_TRUE(ferrule_matcher_was_cut_short(matcher.get(), nullptr));
}

TEST(CApi, CopiesFromADocument) {
  FerruleMatcherOptions options{};
  options.document = ferrule_text("red fox");
  const auto matcher = matcher_of(schema(R"({"type": "string", "x-verbatim": true})"), options);
  EXPECT_TRUE(allows(matcher, R"("fox")"));
  EXPECT_FALSE(allows(matcher, R"("dog")"));
}

TEST(CApi, ReasoningEndsAtATextOrAtATokenButNotBoth) {
  FerruleMatcherOptions options{};
  options.reasoning_end = ferrule_text("</think>");
  EXPECT_TRUE(allows(matcher_of(schema("true"), options), "hm</think>1"));
  options.reasoning_end_token = &control;
  EXPECT_EQ(matcher_of(schema("true"), options), nullptr);
  options.reasoning_end = {};
  const auto matcher = matcher_of(schema("true"), options);
  EXPECT_TRUE(feed(matcher, "hm") && ferrule_matcher_is_reasoning(matcher.get()));
  EXPECT_TRUE(ferrule_matcher_accept(matcher.get(), control, nullptr) && allows(matcher, "1"));
}

TEST(CApi, ASchemaErrorHasItsKindKeywordAndPointer) {
  const auto error =
      failure([](FerruleError** out) { return schema(R"({"items": {"pattern": "("}})", {}, out); });
  EXPECT_EQ(error->kind, FERRULE_ERROR_SCHEMA);
  EXPECT_STREQ(error->keyword, "pattern");
  EXPECT_THAT(error->pointer, HasSubstr("/items"));
  EXPECT_EQ(failure([](FerruleError** out) { return schema("false", {}, out); })->kind,
            FERRULE_ERROR_UNSATISFIABLE);
}

TEST(CApi, ARefusedTokenChangesNothing) {
  const auto matcher = matcher_of(schema(R"({"const": 1})"));
  for (const std::int32_t token : {std::int32_t{'x'}, stop, -1, 9999}) {
    const auto error = failure(
        [&](FerruleError** out) { return ferrule_matcher_accept(matcher.get(), token, out); });
    EXPECT_EQ(error->kind, FERRULE_ERROR_TOKEN);
  }
  EXPECT_TRUE(allows(matcher, "1"));
}

TEST(CApi, RefusesBadArguments) {
  const auto owner = matcher_of(schema("true"));
  FerruleMatcher* matcher = owner.get();
  const FerruleText hollow{nullptr, 3};
  std::uint32_t word = 0;
  const auto refused = [](const auto& call) {
    return failure(call)->kind == FERRULE_ERROR_ARGUMENT;
  };
  using Out = FerruleError**;
  EXPECT_TRUE(refused([&](Out e) { return ferrule_vocabulary_new(&hollow, 1, &stop, 1, {}, e); }));
  EXPECT_TRUE(refused([](Out e) { return ferrule_vocabulary_new(nullptr, 0, nullptr, 0, {}, e); }));
  EXPECT_TRUE(refused([](Out e) { return ferrule_constraint_regex({}, nullptr, e); }));
  EXPECT_TRUE(refused([](Out e) { return schema("true", {false, false, "5"}, e); }));
  EXPECT_TRUE(refused([](Out e) { return ferrule_matcher_new(nullptr, nullptr, e); }));
  EXPECT_TRUE(refused([](Out e) { return ferrule_matcher_accept(nullptr, 0, e); }));
  EXPECT_TRUE(refused([&](Out e) { return ferrule_matcher_fill_mask(matcher, &word, 1, e); }));
  EXPECT_TRUE(refused([&](Out e) { return ferrule_matcher_fill_mask(matcher, nullptr, 9, e); }));
  EXPECT_TRUE(refused([&](Out e) { return ferrule_matcher_rollback(matcher, 1, e); }));
  EXPECT_TRUE(refused([&](Out e) { return ferrule_apply_mask(nullptr, 1, &word, 1, e); }));
}

TEST(CApi, KeepsTheFirstError) {
  FerruleError* error = nullptr;
  EXPECT_EQ(ferrule_matcher_new(schema("{", {}, &error), nullptr, &error), nullptr);
  EXPECT_EQ(owned(error)->kind, FERRULE_ERROR_SCHEMA);
}

TEST(CApi, NoExceptionPasses) {
  const auto kind_of = [](auto thrown) {
    return failure(
               [&](FerruleError** out) { return guarded(out, [&]() -> bool { throw thrown; }); })
        ->kind;
  };
  EXPECT_EQ(kind_of(std::bad_alloc()), FERRULE_ERROR_MEMORY);
  EXPECT_EQ(kind_of(std::logic_error("")), FERRULE_ERROR_INTERNAL);
  EXPECT_EQ(kind_of(7), FERRULE_ERROR_INTERNAL);
}

}  // namespace
}  // namespace ferrule::c
