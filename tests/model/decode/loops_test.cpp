#include "model/decode/loops.h"

#include <gtest/gtest.h>

namespace ferrule::model {
namespace {

Result answer(const std::string& text, int period, bool is_cut) {
  Result result{.text = text};
  for (int i = 0; i < 2000; ++i) result.tokens.push_back({.id = i % period});
  if (is_cut) result.cut_short = {"/bio"};
  return result;
}

class Loops : public testing::Test {
 protected:
  Escape escape_from(const std::vector<Result>& answers, const GenerationOptions& options = {}) {
    const Vocabulary vocabulary({"a", ""}, {.stop_ids = {1}});
    return escape_loops(
        {.prompt = {}, .constraint = Constraint::regex("a+", vocabulary), .options = options},
        [&](const Request& request) {
          tried.push_back(request.options.sampling);
          return answers.at(tried.size() - 1);
        });
  }

  std::vector<Sampling> tried;
};

TEST_F(Loops, ASeededSampleReplacesAnAnswerThatRepeatedItselfToTheEndOfItsBudget) {
  const Escape escape = escape_from({answer("loop", 70, true), answer("whole", 2000, false)});
  EXPECT_EQ(escape.result.text, "whole");
  EXPECT_TRUE(escape.is_sampled);
  EXPECT_EQ(tried[0].temperature, 0);
  EXPECT_GT(tried[1].temperature, 0);
  EXPECT_TRUE(tried[1].seed);
}

TEST_F(Loops, TheGreedyAnswerStaysIfNoSampleEnds) {
  const Result other = answer("other", 5, true);
  const Escape escape = escape_from({answer("loop", 70, true), other, other});
  EXPECT_EQ(escape.result.text, "loop");
  EXPECT_FALSE(escape.is_sampled);
}

TEST_F(Loops, AnAnswerThatRepeatsItselfAndEndsIsKept) {
  EXPECT_EQ(escape_from({answer("chorus", 70, false)}).result.text, "chorus");
}

TEST_F(Loops, AnAnswerThatIsMerelyTooLongIsKept) {
  EXPECT_EQ(escape_from({answer("long", 1500, true)}).result.text, "long");
}

TEST_F(Loops, AnAnswerWithinTheCallersOwnBudgetIsKept) {
  EXPECT_EQ(escape_from({answer("loop", 70, true)}, {.max_tokens = 2000}).result.text, "loop");
}

}  // namespace
}  // namespace ferrule::model
