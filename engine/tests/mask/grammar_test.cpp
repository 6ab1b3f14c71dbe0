#include <gtest/gtest.h>

#include <array>
#include <random>
#include <thread>

#include "mask/oracle.h"

namespace ferrule::mask {
namespace {

constexpr std::array grammars{
    R"(root ::= root root | "[" root "]" | [ab]+ "," | "\"" [^"]* "\"")",
    R"(root ::= "[" (%json {"type": ["object", "number"]} ",")* "]")",
    R"(
start: list{item} -> all
item: NAME+ | NUMBER | "[" start "]" | %json {"type": "string"}
list{x}: x ("," x)*
NAME: /a\w*/i
%import common (NUMBER, WS)
%ignore WS)",
};

void check_walk(const Constraint& constraint, const Vocabulary& vocabulary, unsigned seed) {
  std::mt19937 random(seed);
  const std::size_t budget = constraint.min_tokens() + seed;
  Matcher matcher = constraint.matcher({.max_tokens = budget});
  for (std::size_t count = 0; !matcher.is_stopped(); ++count) {
    const std::vector<TokenId> tokens = allowed_by_mask(matcher, vocabulary);
    ASSERT_LT(count, budget);
    ASSERT_FALSE(tokens.empty());
    ASSERT_EQ(tokens, allowed_by_trial(matcher, vocabulary));
    ASSERT_TRUE(matcher.accept(tokens[random() % tokens.size()]));
  }
}

TEST(Grammar, OutputsOnManyThreadsShareItAndEndWithinTheirBudgets) {
  const Vocabulary vocabulary = small_vocabulary();
  for (const char* grammar : grammars) {
    const Constraint constraint = Constraint::grammar(grammar, vocabulary);
    std::array<std::jthread, 4> threads;
    for (unsigned first = 0; first < threads.size(); ++first) {
      threads[first] = std::jthread([&, first] {
        for (unsigned seed = first; seed < 20; seed += 4) check_walk(constraint, vocabulary, seed);
      });
    }
  }
}

TEST(Grammar, MasksAgreeWithAcceptWhereManyValuesEndAtOnceNearTheEndOfABudget) {
  const Vocabulary vocabulary = small_vocabulary();
  constexpr int arms = 12;
  for (int cheap_arm = 0; cheap_arm < arms; ++cheap_arm) {
    // One ending is a single token, and all the others have fewer bytes.
    std::string grammar = "root ::= ";
    for (int arm = 0; arm < arms; ++arm) {
      grammar +=
          R"(%json {"type": "string", "maxLength": )" + std::to_string(5 + arm) + R"(} ":" )";
      grammar += arm == cheap_arm ? R"("\":1,\"a")" : R"("wxy)" + std::to_string(arm % 10) + '"';
      grammar += arm + 1 < arms ? " | " : "";
    }
    const Constraint constraint = Constraint::grammar(grammar, vocabulary);
    for (unsigned seed = 0; seed < 6; ++seed) check_walk(constraint, vocabulary, seed);
  }
}

TEST(Grammar, AnOutputOutlivesTheStatesThatItsConstraintHasMovedOnFrom) {
  const Vocabulary vocabulary = small_vocabulary();
  const Constraint constraint = Constraint::grammar(R"(root ::= "[" root "]" | "a")", vocabulary);
  constexpr int depth = 60'000;
  Matcher deep = constraint.matcher();
  for (int i = 0; i < depth; ++i) ASSERT_TRUE(deep.accept('['));
  check_walk(constraint, vocabulary, 5);
  ASSERT_TRUE(deep.accept('a'));
  for (int i = 0; i < depth; ++i) ASSERT_TRUE(deep.accept(']'));
  EXPECT_TRUE(deep.is_complete());
}

}  // namespace
}  // namespace ferrule::mask
