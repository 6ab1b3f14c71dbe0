// These tests script the logits, to play a model that wants to write a given text.

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "model/decode/reply_generator.h"
#include "model/models.h"

namespace ferrule::model {
namespace {

using testing::AllOf;
using testing::Contains;
using testing::ElementsAre;
using testing::Field;
using testing::Gt;
using testing::HasSubstr;
using testing::IsEmpty;

const Tokenizer& sentence_piece() {
  static const Tokenizer tokenizer = real_tokenizer("llama-spm");
  return tokenizer;
}

Request request_for(std::string_view schema, const GenerationOptions& options = {}) {
  return {.prompt = {.tokens = {1, 100, 200}},
          .constraint = Constraint::json_schema(schema, sentence_piece().vocabulary(),
                                                {.style = Style::declared}),
          .options = options};
}

Result play(Request request, std::string_view wanted, std::size_t context_limit = 10000) {
  const std::size_t prompt_size = request.prompt.tokens.size();
  ReplyGenerator answer(std::move(request), sentence_piece(), context_limit);
  while (!answer.is_finished()) {
    const std::string written = spelled(sentence_piece(), answer.tokens().subspan(prompt_size));
    const std::string_view rest = wanted.substr(std::min(written.size(), wanted.size()));
    answer.advance(logits_favouring(rest, sentence_piece()));
  }
  return answer.take_result();
}

constexpr std::string_view place = R"({"type": "object", "required": ["municipality_served"],
  "properties": {"municipality_served": {"type": "string"}}})";
constexpr std::string_view oslo = R"({"municipality_served": "Oslo and the towns around it"})";

TEST(ValueWriter, ForcedTextGetsNoLeadingSpaceAndLeavesItsTailToTheModel) {
  const Result result = play(request_for(place), oslo);
  EXPECT_EQ(result.text, oslo);
  std::string forced;
  for (const OutputToken& token : result.tokens) {
    if (token.forced) forced += sentence_piece().vocabulary().bytes(token.id);
  }
  EXPECT_THAT(forced, HasSubstr("municipality"));
  EXPECT_THAT(forced, testing::Not(HasSubstr("\"")));
}

TEST(ValueWriter, TheModelIsNotAskedForAStopThatMustFollow) {
  const OutputToken last = play(request_for(place), oslo).tokens.back();
  EXPECT_TRUE(sentence_piece().vocabulary().is_stop(last.id));
  EXPECT_TRUE(last.forced);
  EXPECT_EQ(play(request_for(R"({"type": "integer"})"), "1234").text, "1234");
}

/// The next token of a model that has written `written`, and likes these tokens in this order.
std::string next_after(std::string_view schema, std::string_view written,
                       const std::vector<std::string>& liked) {
  const Tokenizer& tokenizer = sentence_piece();
  ReplyGenerator answer(request_for(schema), tokenizer, 100, /*feed_forced_text=*/false);
  std::vector<float> logits(tokenizer.vocabulary().size());
  for (const TokenId token : tokenizer.encode_continuation(written)) {
    logits[token] = 1;
    answer.advance(logits);
    logits[token] = 0;
  }
  float logit = 10;
  for (const std::string& text : liked) logits[tokenizer.encode_continuation(text).at(0)] = logit--;
  answer.advance(logits);
  return tokenizer.spelling(answer.tokens().back());
}

TEST(ValueWriter, AValueEndsWhereTheModelEndsItThoughThePunctuationIsWrong) {
  constexpr auto one = R"({"type": "array", "maxItems": 1})";
  EXPECT_EQ(next_after(one, "[48", {",", "0", "]"}), "]");
  EXPECT_EQ(next_after(one, "[\"Oslo", {"\",", " and", "\"]"}), "\"]");
}

TEST(ValueWriter, ANumberEndsWhereTheModelWantsAnythingButADigit) {
  EXPECT_EQ(next_after(R"({"type": "array"})", "[48", {" euros", "0", "]"}), "]");
  for (const char* wanted : {"\n", " +", "%"})
    EXPECT_EQ(next_after(R"({"type": "integer"})", "48", {wanted, "0"}), "</s>") << wanted;
  EXPECT_EQ(next_after(R"({"type": "string"})", "\"Room 48", {"\n", "\"", " "}), "\"");
}

TEST(ValueWriter, EachTokenKnowsItsValue) {
  std::string value;
  for (const OutputToken& token : play(request_for(place), oslo).tokens) {
    if (!token.place.in_scalar) continue;
    EXPECT_EQ(token.place.pointer, "/municipality_served");
    value += sentence_piece().vocabulary().bytes(token.id);
  }
  EXPECT_THAT(value, HasSubstr("Oslo and the towns around it"));
}

TEST(ValueWriter, IsCutShortOnlyWhenTheBudgetOverrulesTheModel) {
  const std::size_t wanted = play(request_for(place), oslo).tokens.size();
  EXPECT_THAT(play(request_for(place, {.max_tokens = wanted + 1}), oslo).cut_short, IsEmpty());

  const Result cut = play(request_for(place, {.max_tokens = wanted - 3}), oslo);
  EXPECT_THAT(cut.cut_short, Contains("/municipality_served"));
  EXPECT_THAT(cut.bounds_reached, IsEmpty());
  EXPECT_LE(cut.tokens.size(), wanted - 3);
  EXPECT_TRUE(nlohmann::json::accept(cut.text)) << cut.text;
}

TEST(ValueWriter, NamesAValueThatTheModelWantedToTakePastItsBound) {
  constexpr auto schema = R"({"type": "array", "items": {"type": "string", "maxLength": 3}})";
  EXPECT_THAT(play(request_for(schema), R"(["abc"])").bounds_reached, IsEmpty());
  const Result result = play(request_for(schema, {.max_tokens = 12}), R"(["abc def"])");
  EXPECT_THAT(result.bounds_reached, ElementsAre("/0"));
}

TEST(ValueWriter, AListThatGoesRoundIsClosedAndReportedIfItsItemsAreSurplus) {
  constexpr auto looping = R"({"a": [{"b": "x, y"}, 1, {"b": "x, y"}, 1, {"b": "x, y"}, 1, 2]})";
  const auto result_of = [&](std::string_view schema, bool is_surplus) {
    const auto test = [=](std::string_view json) {
      return is_surplus && nlohmann::json::accept(json);
    };
    return play(request_for(schema, {.max_tokens = 80, .is_surplus = test}), looping);
  };
  constexpr auto list = R"({"properties": {"a": {}}, "additionalProperties": false})";
  const Result closed = result_of(list, true);
  EXPECT_EQ(nlohmann::json::parse(closed.text)["a"].size(), 5);
  EXPECT_THAT(closed.bounds_reached, ElementsAre("/a"));
  EXPECT_EQ(result_of(list, false).text, looping);
  EXPECT_EQ(result_of(R"({"properties": {"a": {"minItems": 7}}})", true).text, looping);
}

TEST(ValueWriter, TheBudgetShrinksToTheRoomThatThePromptLeaves) {
  const Result result = play(request_for(place), oslo, 17);
  EXPECT_EQ(result.max_tokens, 14);
  EXPECT_THAT(result.cut_short, testing::Not(IsEmpty()));
}

TEST(ValueWriter, KeepsReasoningApartFromTheValue) {
  Request request = request_for(R"({"type": "array"})");
  request.prompt.reasoning_end = std::string("</think>");
  EXPECT_THAT(play(request, "Not {2}.\n</think>[1]"),
              AllOf(Field(&Result::reasoning_tokens, Gt(1)), Field(&Result::text, "[1]")));
  request.prompt.reasoning_end = TokenId{1};
  EXPECT_THAT(play(request, "Not {2}.<s>\n\n[1]"),
              AllOf(Field(&Result::reasoning_tokens, Gt(1)), Field(&Result::text, "[1]")));
}

TEST(ValueWriter, OptionalReasoningHappensOnlyIfTheModelStartsItAndItFits) {
  Request request = request_for(R"({"type": "array"})");
  request.prompt.reasoning_start = {1};
  request.prompt.reasoning_end = std::string("</think>");
  EXPECT_THAT(play(request, "<s>Well</think>[1]"),
              AllOf(Field(&Result::reasoning_tokens, Gt(1)), Field(&Result::text, "[1]")));
  EXPECT_THAT(play(request, "[1]"),
              AllOf(Field(&Result::reasoning_tokens, 0), Field(&Result::text, "[1]")));
  request.options.max_tokens = request.constraint.min_tokens();
  EXPECT_EQ(play(request, "<s>Well</think>[1]").text, "[]");
}

TEST(ValueWriter, OnlyTheWholeOfALongMarkerStartsReasoning) {
  Request request{.prompt = {.tokens = {1},
                             .reasoning_end = std::string("</think>"),
                             .reasoning_start = sentence_piece().encode_continuation("<think>")},
                  .constraint = Constraint::regex("<[a-z]+>", sentence_piece().vocabulary())};
  EXPECT_THAT(play(request, "<think>Well</think><b>"),
              AllOf(Field(&Result::reasoning_tokens, Gt(1)), Field(&Result::text, "<b>")));
  EXPECT_THAT(play(request, "<table>"),
              AllOf(Field(&Result::reasoning_tokens, 0), Field(&Result::text, "<table>")));
}

TEST(ValueWriter, TheDefaultBudgetGrowsOnlyOnceTheModelThinks) {
  Request request = request_for(R"({"type": "array"})");
  request.prompt.reasoning_start = {1};
  request.prompt.reasoning_end = std::string("</think>");
  const std::size_t plain = play(request, "[1]").max_tokens;
  EXPECT_EQ(plain, request.constraint.min_tokens() + default_spare_tokens);
  EXPECT_EQ(play(request, "<s>Well</think>[1]").max_tokens, plain + default_reasoning_tokens);
}

TEST(ValueWriter, AGreedyLoopIsEscapedOnlyOnRequestAndUnderTheDefaultBudget) {
  const Tokenizer& tokenizer = sentence_piece();
  std::vector<float> logits(tokenizer.vocabulary().size(), -100);
  logits[tokenizer.encode_continuation("a").at(0)] = 2;
  logits[tokenizer.vocabulary().stop_ids()[0]] = 1;
  const auto result_with = [&](const GenerationOptions& options) {
    ReplyGenerator answer({.prompt = {.tokens = {1}},
                           .constraint = Constraint::regex("a+", tokenizer.vocabulary()),
                           .options = options},
                          tokenizer, 200);
    while (!answer.is_finished()) answer.advance(logits);
    return answer.take_result();
  };
  const Result escaped = result_with({.escapes_loops = true});
  EXPECT_TRUE(escaped.is_sampled);
  EXPECT_THAT(escaped.cut_short, IsEmpty());
  EXPECT_EQ(escaped.text.size() + 1, escaped.tokens.size());
  EXPECT_EQ(result_with({}).text.size(), 198);
  EXPECT_EQ(result_with({.max_tokens = 150, .escapes_loops = true}).text.size(), 149);
}

}  // namespace
}  // namespace ferrule::model
