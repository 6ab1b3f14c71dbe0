#include "model/decode/loops.h"

#include <gtest/gtest.h>

#include <stdexcept>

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
  /// The answer that stands, if the model gives these in turn.
  Result escape_from(const std::vector<Result>& answers) {
    LoopEscape escape({});
    for (Result result : answers) {
      const std::optional<Sampling> sampling = escape.next_try(result);
      if (!sampling) return result;
      tried.push_back(*sampling);
    }
    throw std::logic_error("it asked for too many answers");
  }

  std::vector<Sampling> tried;
};

TEST_F(Loops, ASeededSampleReplacesAnAnswerThatRepeatedItselfToTheEndOfItsBudget) {
  const Result escape = escape_from({answer("loop", 70, true), answer("whole", 2000, false)});
  EXPECT_EQ(escape.text, "whole");
  EXPECT_TRUE(escape.is_sampled);
  EXPECT_GT(tried[0].temperature, 0);
  EXPECT_TRUE(tried[0].seed);
}

TEST_F(Loops, TheGreedyAnswerStaysIfNoSampleEnds) {
  const Result other = answer("other", 5, true);
  const Result escape = escape_from({answer("loop", 70, true), other, other});
  EXPECT_EQ(escape.text, "loop");
  EXPECT_FALSE(escape.is_sampled);
}

TEST_F(Loops, AnAnswerThatRepeatsItselfAndEndsIsKept) {
  EXPECT_EQ(escape_from({answer("chorus", 70, false)}).text, "chorus");
}

TEST_F(Loops, AnAnswerThatIsMerelyTooLongIsKept) {
  EXPECT_EQ(escape_from({answer("long", 1500, true)}).text, "long");
}

}  // namespace
}  // namespace ferrule::model
