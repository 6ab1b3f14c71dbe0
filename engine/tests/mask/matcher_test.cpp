#include <gtest/gtest.h>

#include <array>
#include <deque>
#include <thread>

#include "ferrule/batch.h"
#include "mask/oracle.h"

namespace ferrule::mask {
namespace {

const Vocabulary& vocabulary() {
  static const Vocabulary small = small_vocabulary();
  return small;
}

Matcher after(std::string_view schema, std::string_view text) {
  Matcher matcher = Constraint::json_schema(schema, vocabulary()).matcher({.document = "abc"});
  for (const char byte : text) EXPECT_TRUE(matcher.accept(static_cast<std::uint8_t>(byte))) << text;
  return matcher;
}

TEST(Matcher, ForcedTextHoldsBackATailThatATokenCouldSpan) {
  const ForcedText forced =
      after(R"({"properties": {"név": {}}, "required": ["név"]})", "{\"").forced_text();
  EXPECT_EQ(forced.bytes, "név\"");
  EXPECT_EQ(forced.bytes.substr(0, forced.settled), "név");
}

TEST(Matcher, ATokenKnowsTheScalarThatItTouches) {
  const auto place = [](std::string_view text) {
    const TokenPlace last = after("true", text).last_token_place();
    return last.pointer + (last.in_scalar ? " scalar" : "");
  };
  EXPECT_EQ(place(R"({"a":[1,2)"), "/a/1 scalar");
  EXPECT_EQ(place(R"({"a":[1,)"), "/a");
  EXPECT_EQ(place(R"({"a":"x")"), "/a scalar");
  EXPECT_EQ(place(R"({"a":true)"), "/a scalar");
  EXPECT_EQ(place(R"({"a":{"b)"), "/a");
}

TEST(Matcher, ARefusalSaysWhichValueIsFull) {
  constexpr std::string_view schema =
      R"({"additionalProperties": {"maxItems": 1, "maxLength": 1, "pattern": "^[a-z]*$"}})";
  EXPECT_EQ(after(schema, R"({"s":"a)").bound_exceeded_by('b'), "/s");
  EXPECT_EQ(after(schema, R"({"s":"a)").bound_exceeded_by('1'), std::nullopt);
  EXPECT_EQ(after(schema, R"({"t":[1)").bound_exceeded_by(','), "/t");
  EXPECT_EQ(
      after(R"({"items": {"maxLength": 1, "x-verbatim": true}})", R"(["a)").bound_exceeded_by('b'),
      "/0");
}

TEST(Matcher, ADocumentMustBeUtf8) {
  const auto constraint = Constraint::json_schema(R"({"x-verbatim": true})", vocabulary());
  for (const std::string bad : {"\x80", "\xC3", "\xC3z", "\xC0\x80", "\xE0\x80\x80", "\xED\xA0\x80",
                                "\xF0\x9F\x98", "\xF4\x90\x80\x80", "\xFF\x80\x80\x80"}) {
    try {
      static_cast<void>(constraint.for_document("é" + bad));
      ADD_FAILURE() << testing::PrintToString(bad);
    } catch (const std::invalid_argument& error) {
      EXPECT_STREQ(error.what(), "the document is not valid UTF-8 at byte 2");
    }
  }
}

TEST(Matcher, ForksOfOneHistoryRunAndEndOnOtherThreads) {
  std::array<std::jthread, 4> threads;
  const Matcher origin = after(R"({"uniqueItems": true})", R"([{"a":1},"a",)");
  for (std::jthread& thread : threads) {
    thread = std::jthread([matcher = origin.fork()]() mutable {
      for (int count = 0; count < 5; ++count, matcher.rollback(2)) {
        EXPECT_EQ(allowed_by_mask(matcher, vocabulary()), allowed_by_trial(matcher, vocabulary()));
      }
    });
  }
}

TEST(Matcher, ABatchOnManyThreadsGivesEachMatcherItsOwnMask) {
  constexpr std::string_view text = R"({"a":[1,"b",{"c":null}],"d":"some text"})";
  std::deque<Matcher> matchers;
  for (std::size_t i = 0; i < 400; ++i)
    matchers.push_back(after("true", text.substr(0, i % text.size())));
  std::vector<Matcher*> rows = {nullptr};
  for (Matcher& matcher : matchers) rows.push_back(&matcher);
  const std::size_t words = vocabulary().mask_words();
  std::vector<MaskWord> together(rows.size() * words, 7);
  std::vector<MaskWord> alone = together;
  fill_masks(rows, together, {.row_words = words, .threads = 4});
  for (std::size_t i = 1; i < rows.size(); ++i)
    rows[i]->fill_mask(std::span(alone).subspan(i * words, words));
  EXPECT_EQ(together, alone);

  rows.front() = rows.back();
  EXPECT_THROW(fill_masks(rows, together, {.row_words = words}), std::invalid_argument);
}

TEST(Matcher, ALongHistoryIsReleasedWithoutRecursion) {
  EXPECT_FALSE(after("true", '"' + std::string(300'000, 'a')).is_complete());
}

}  // namespace
}  // namespace ferrule::mask
