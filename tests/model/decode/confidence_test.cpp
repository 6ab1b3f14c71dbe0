#include "model/decode/confidence.h"

#include <gtest/gtest.h>

#include "base/text.h"

namespace ferrule::model {
namespace {

struct Other {
  std::string bytes;
  float probability;
  bool is_allowed = true;
};

/// A token that takes whatever probability the others leave.
struct Choice {
  std::string bytes;
  std::vector<Other> others{};
  std::string overruled{};
};

std::vector<Belief> beliefs_of(const std::vector<Choice>& choices) {
  std::vector<std::string> tokens{""};
  const auto id_of = [&](const std::string& bytes) {
    tokens.push_back(bytes);
    return static_cast<TokenId>(tokens.size() - 1);
  };
  Result result;
  for (const auto& [bytes, others, overruled] : choices) {
    TokenProbabilities odds{.chosen = 1, .allowed = 1};
    for (const Other& other : others) {
      odds.chosen -= other.probability;
      odds.allowed -= other.is_allowed ? 0 : other.probability;
      odds.rivals.push_back({id_of(other.bytes), other.probability, other.is_allowed});
    }
    result.tokens.push_back({.id = id_of(bytes), .probabilities = odds});
    if (!overruled.empty()) result.tokens.back().overruled = id_of(overruled);
    result.text += bytes;
  }
  result.tokens.push_back({.id = 0, .forced = true});
  result.text = std::string(base::trim(result.text));
  return beliefs_in(result, Vocabulary(tokens, {.stop_ids = {0}}));
}

constexpr double close = 1e-6;

TEST(Confidence, IsTheProductOverAValuesTokensWithTheChoiceOfNull) {
  const auto beliefs = beliefs_of({{"\n{\"a\":"},
                                   {" \"", {{" null", 0.5}}},
                                   {"Oslo", {{"Rome", 0.2F}}},
                                   {"\","},
                                   {" \"b\":"},
                                   {" null", {{" ", 0.3F}}},
                                   {"}"}});
  ASSERT_EQ(beliefs.size(), 2);
  EXPECT_NEAR(beliefs[0].confidence, 0.4, close);
  EXPECT_NEAR(beliefs[1].confidence, 0.7, close);
}

TEST(Confidence, CountsTheChoiceToEndANumber) {
  const auto beliefs = beliefs_of({{"{\"a\":"}, {"2"}, {"}", {{"7", 0.4F}, {"\n", 0.1F}}}});
  EXPECT_NEAR(beliefs.at(0).confidence, 0.6, close);
}

TEST(Confidence, IgnoresSpacingPunctuationAndKeys) {
  const auto beliefs = beliefs_of({{"{\"", {{"{\n", 0.5}}},
                                   {"a", {{"b", 0.5}}},
                                   {"\":\"", {{"\":", 0.5}}},
                                   {"x\\\""},
                                   {"\"}", {{"\"", 0.3F}, {"\",", 0.3F, false}}}});
  EXPECT_NEAR(beliefs.at(0).confidence, 1, close);
  EXPECT_NEAR(beliefs.at(0).pressure, 0, close);
}

TEST(Confidence, CountsTheChoiceOfOneMoreItemAndOfNone) {
  const auto beliefs =
      beliefs_of({{"[true"}, {",", {{"]", 0.75}}}, {" []", {{" [\"", 0.5}}}, {"]"}});
  ASSERT_EQ(beliefs.size(), 2);
  EXPECT_NEAR(beliefs[0].confidence, 1, close);
  EXPECT_NEAR(beliefs[1].confidence, 0.125, close);
}

TEST(Confidence, CountsTheChoiceOfOneMoreObjectForItsFirstValue) {
  const auto beliefs = beliefs_of(
      {{R"([{"a":1)"}, {"},", {{"}]", 0.75}, {"}", 0.125}}}, {R"({"a":)"}, {"2"}, {"}]"}});
  EXPECT_NEAR(beliefs.at(0).confidence, 1, close);
  EXPECT_NEAR(beliefs.at(1).confidence, 0.25, close);
}

TEST(Pressure, IsWhatTheSchemaRefusedAndNotDoubt) {
  const auto beliefs = beliefs_of({{"{\"a\":"},
                                   {" true", {{" \"", 0.75, false}}},
                                   {",\"b\":"},
                                   {" true", {{" false", 0.5}}},
                                   {"}"}});
  EXPECT_NEAR(beliefs.at(0).pressure, 0.75, close);
  EXPECT_NEAR(beliefs.at(1).pressure, 0, close);
}

TEST(Filled, IsAValueThatTheBudgetChoseButNotAStringThatItEnded) {
  const auto beliefs = beliefs_of({{"[\"Old"},
                                   {"\",", {}, " oak"},
                                   {"\"", {}, " \""},
                                   {"\",", {}, "red"},
                                   {"null", {}, " null"},
                                   {",2"},
                                   {"]", {}, "7"}});
  std::vector<bool> filled(beliefs.size());
  for (std::size_t i = 0; i < beliefs.size(); ++i) filled[i] = beliefs[i].is_filled;
  EXPECT_EQ(filled, (std::vector{false, true, false, true}));
}

}  // namespace
}  // namespace ferrule::model
