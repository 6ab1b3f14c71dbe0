// These tests script the logits, to play a model that wants to write a given text.

#include "model/decode/reply_generator.h"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>
#include <set>

#include "model/chat/call_format.h"
#include "model/models.h"

namespace ferrule::model {
namespace {

using chat::call_schema;
using chat::Piece;
using chat::spell_call;
using testing::ElementsAre;
using testing::IsEmpty;

/// Its tokens join brackets to line breaks, so they cross every edge of a call.
const Tokenizer& qwen() {
  static const Tokenizer tokenizer = real_tokenizer("qwen2");
  return tokenizer;
}

Constraint calls() {
  const std::vector<Tool> tools{
      {"say", "",
       R"({"properties": {"text": {"type": "string"}, "loud": {"type": "boolean"}}, "required": ["text"]})"},
      {"add", "",
       R"({"properties": {"terms": {"type": "array"}, "by": {"type": "integer"}}, "required": ["terms"]})"}};
  const base::Schema schema = call_schema(tools, Dialect::draft2020);
  return schema.compile(qwen().vocabulary());
}

Constraint any_object() {
  return Constraint::json_schema(R"({"type": "object"})", qwen().vocabulary());
}

struct Reply {
  std::string reasoning{};
  std::string content{};
  /// Each name, and then its arguments.
  std::vector<std::string> calls{};
  Result result{};

  void add(const Piece& piece) {
    if (piece.kind == Piece::Kind::reasoning) reasoning += piece.text;
    if (piece.kind == Piece::Kind::content) content += piece.text;
    if (piece.kind == Piece::Kind::call) calls.insert(calls.end(), {piece.text, ""});
    if (piece.kind == Piece::Kind::arguments) calls.back() += piece.text;
  }
};

Reply play(std::string_view wanted, ReplyOptions options, Prompt prompt = {},
           const Tokenizer& tokenizer = qwen()) {
  prompt.tokens = {100};
  Reply reply;
  ReplyGenerator turn(std::move(prompt), std::move(options), tokenizer, 1000,
                      [&](const Piece& piece) { reply.add(piece); });
  while (!turn.is_finished()) {
    const std::size_t written = spelled(tokenizer, turn.tokens().subspan(1)).size();
    turn.advance(logits_favouring(wanted.substr(std::min(written, wanted.size())), tokenizer));
  }
  reply.result = turn.take_result();
  return reply;
}

std::string two_calls() {
  return spell_call({"", "say", R"({"text": "a \"}\" é"})"}) + "\n" +
         spell_call({"", "add", R"({"terms": [1, {}]})"});
}

Prompt thinking() { return {.reasoning_end = "</think>"}; }

TEST(ReplyGenerator, TextMayLeadToParallelCalls) {
  const Reply reply = play("Let me see.\n" + two_calls(), {.call = calls()});
  EXPECT_EQ(reply.content, "Let me see.\n");
  EXPECT_THAT(reply.calls,
              ElementsAre("say", R"({"text": "a \"}\" é"})", "add", R"({"terms": [1, {}]})"));
  EXPECT_THAT(reply.result.cut_short, IsEmpty());
}

TEST(ReplyGenerator, OneCallEndsItUnlessCallsAreParallel) {
  const Reply reply = play("\n" + two_calls(), {.call = calls(), .parallel_calls = false});
  EXPECT_EQ(reply.content, "");
  EXPECT_EQ(reply.calls.size(), 2);
}

TEST(ReplyGenerator, ATagThatDoesNotComeOffStaysText) {
  EXPECT_EQ(play("a <tool_cal> b <tool", {.call = calls()}).content, "a <tool_cal> b <tool");
  EXPECT_EQ(play(two_calls(), {}).content, two_calls());
}

TEST(ReplyGenerator, ReasoningIsKeptFromTextValuesAndCalls) {
  const std::string thought = "Hmm <tool_call> so.\n</think>\n\n";
  const Reply text = play(thought + "Yes.", {.stops = {"so"}}, thinking());
  EXPECT_EQ(text.reasoning, "Hmm <tool_call> so.\n");
  EXPECT_EQ(text.content, "Yes.");
  EXPECT_EQ(play(thought + R"({"a": 1})", {.content = any_object()}, thinking()).content,
            R"({"a": 1})");
  EXPECT_EQ(
      play(thought + two_calls(), {.call = calls(), .must_call = true}, thinking()).calls.size(),
      4);
  EXPECT_EQ(play(thought + two_calls(), {.content = any_object(), .call = calls()}, thinking())
                .calls.size(),
            4);
}

TEST(ReplyGenerator, OptionalReasoningBetweenSpecialTokensHappensOnlyIfTheModelStartsIt) {
  const Tokenizer gemma = real_tokenizer("gemma-4");
  const Prompt prompt = ChatTemplate(gemma, real_template("google-gemma-4-31B-it"))
                            .render(std::vector<Message>{{"user", "Hi"}});
  const Reply reply =
      play(spelled(gemma, prompt.reasoning_start) + "\nHmm<channel|>Yes.", {}, prompt, gemma);
  EXPECT_EQ(reply.reasoning, "Hmm");
  EXPECT_EQ(reply.content, "Yes.");
  EXPECT_EQ(play("Yes.", {}, prompt, gemma).content, "Yes.");
}

TEST(ReplyGenerator, OnlyTheWholeOfALongMarkerStartsReasoning) {
  const Prompt may_think{.reasoning_end = "</think>",
                         .reasoning_start = qwen().encode_continuation("<think>")};
  ASSERT_GT(may_think.reasoning_start.size(), 1);
  EXPECT_EQ(play("<think>\nWell</think>Hi", {}, may_think).content, "Hi");
  for (const char* text : {"<th>Name</th>", "<b>Hi</b>", "<thinking>"}) {
    const Reply reply = play(text, {}, may_think);
    EXPECT_EQ(reply.reasoning + "|" + reply.content, "|" + std::string(text));
  }
}

TEST(ReplyGenerator, ALimitOnReasoningIsNotACut) {
  const Reply reply = play("one two three four five", {.max_reasoning_tokens = 2}, thinking());
  EXPECT_EQ(reply.reasoning, "one two");
  EXPECT_THAT(reply.result.cut_short, IsEmpty());
}

TEST(ReplyGenerator, AStopStringDoesNotMatchTheGapAfterReasoning) {
  EXPECT_EQ(play("Hmm.</think>\n\nYes.\nNo.", {.stops = {"\n"}}, thinking()).content, "Yes.");
}

TEST(ReplyGenerator, TheBudgetNeverChoosesTheTool) {
  const base::Schema schema = call_schema(
      std::vector<Tool>{{"weather", "", R"({"required": ["town", "day", "hour", "units"]})"},
                        {"wipe", "", "{}"}},
      Dialect::draft2020);
  ReplyOptions options{
      .call = schema.compile(qwen().vocabulary()), .must_call = true, .has_several_tools = true};
  std::set<std::string> names;
  for (options.generation.max_tokens = 18; options.generation.max_tokens < 40;
       ++*options.generation.max_tokens) {
    const Reply reply = play(spell_call({"", "weather", "{}"}), options);
    names.insert(reply.calls.empty() ? "none" : reply.calls.front());
  }
  EXPECT_THAT(names, ElementsAre("none", "weather"));
}

TEST(ReplyGenerator, EveryBudgetIsKeptAndWhatWasBegunIsWhole) {
  const std::string wanted = "Hmm.</think>\n\n" + two_calls();
  for (const ReplyOptions& mode :
       {ReplyOptions{.call = calls()}, ReplyOptions{.call = calls(), .must_call = true},
        ReplyOptions{.content = any_object(), .call = calls()}}) {
    const Reply whole = play(wanted, mode, thinking());
    for (ReplyOptions options = mode;
         (options.generation.max_tokens = options.generation.max_tokens.value_or(0) + 1) <=
         whole.result.tokens.size();) {
      SCOPED_TRACE(*options.generation.max_tokens);
      try {
        const Reply reply = play(wanted, options, thinking());
        EXPECT_LE(reply.result.tokens.size(), *options.generation.max_tokens);
        EXPECT_TRUE(reply.calls == whole.calls || !reply.result.cut_short.empty());
        for (std::size_t i = 1; i < reply.calls.size(); i += 2) {
          EXPECT_TRUE(nlohmann::json::parse(reply.calls[i])
                          .contains(reply.calls[i - 1] == "say" ? "text" : "terms"));
        }
        EXPECT_TRUE(!reply.calls.empty() ||
                    (!mode.must_call && (!mode.content || nlohmann::json::accept(reply.content))));
      } catch (const BudgetError& error) {
        EXPECT_LT(error.needed(), 30);
      }
    }
  }
}

}  // namespace
}  // namespace ferrule::model
