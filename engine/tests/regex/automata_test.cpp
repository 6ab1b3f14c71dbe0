#include "regex/automata.h"

#include <gtest/gtest.h>

#include <random>
#include <regex>
#include <string>
#include <vector>

namespace ferrule::regex {
namespace {

std::vector<std::string> all_texts(std::string_view letters, std::size_t longest) {
  std::vector<std::string> texts = {""};
  for (std::size_t i = 0; texts[i].size() < longest; ++i) {
    for (const char letter : letters) texts.push_back(texts[i] + letter);
  }
  return texts;
}

/// The standard library misreads anchors inside a lookahead, so those get none.
std::string random_pattern(std::mt19937& random, int depth, bool may_anchor = true) {
  const auto pick = [&](const std::vector<std::string>& choices) {
    return choices[random() % choices.size()];
  };
  std::string pattern;
  for (auto count = 1 + random() % 3; count > 0; --count) {
    const auto roll = random() % (depth > 0 ? 10 : 6);
    if (roll == 0 && may_anchor) {
      pattern += pick({"^", "$", "\\b", "\\B"});
    } else if (roll == 9) {
      pattern += pick({"(?=", "(?!"}) + random_pattern(random, depth - 1, false) + ")";
    } else if (roll < 6) {
      pattern += pick({"a", "b", " ", ".", "[ab]", "[^a]", "\\w", "\\s"});
      pattern += pick({"", "", "*", "+", "?", "{2}", "{1,2}", "*?"});
    } else {
      pattern += "(" + random_pattern(random, depth - 1, may_anchor);
      pattern += "|" + random_pattern(random, depth - 1, may_anchor);
      pattern += pick({")", ")?", "){2}", "){0,2}"});
    }
  }
  return pattern;
}

class AutomataTest : public testing::Test {
 protected:
  bool matches(std::string_view pattern, std::string_view text) {
    return automata.search(pattern).matches(text);
  }

  support::Work work{support::enormous};
  Automata automata{work};
};

TEST_F(AutomataTest, RandomPatternsAgreeWithABacktrackingEngine) {
  std::mt19937 random(1);
  const std::vector<std::string> texts = all_texts("ab ", 4);
  for (int round = 0; round < 400; ++round) {
    const std::string pattern = random_pattern(random, 2);
    const std::regex other(pattern);
    for (const std::string& text : texts) {
      ASSERT_EQ(matches(pattern, text), std::regex_search(text, other))
          << '/' << pattern << "/ on '" << text << "'";
    }
  }
}

TEST_F(AutomataTest, IntersectionAndComplementFollowTheirOperands) {
  std::mt19937 random(2);
  const std::vector<std::string> texts = all_texts("ab ", 4);
  for (int round = 0; round < 200; ++round) {
    const Pattern first{automata.search(random_pattern(random, 1)).dfa};
    const Pattern second{automata.search(random_pattern(random, 1)).dfa};
    const Pattern difference{automata.intersect(first.dfa, automata.complement(second.dfa))};
    for (const std::string& text : texts) {
      ASSERT_EQ(difference.matches(text), first.matches(text) && !second.matches(text));
    }
  }
}

TEST_F(AutomataTest, ClassesHaveTheirEcmaMeaning) {
  EXPECT_FALSE(matches("\\d", "٣"));
  EXPECT_FALSE(matches("\\w", "é"));
  EXPECT_TRUE(matches("^\\s$", "\u00A0"));
  EXPECT_FALSE(matches(".", "\u2028"));
  EXPECT_TRUE(matches("^.$", "😀"));
  EXPECT_TRUE(matches("^\\p{Script=Greek}\\P{L}$", "λ1"));
  EXPECT_TRUE(matches("^\\ud83d\\ude00\\cJ$", "😀\n"));
}

TEST_F(AutomataTest, ATrailingCountCostsNoStates) {
  const Pattern pattern = automata.search("^id-[a-z]{2,900}$");
  EXPECT_LT(pattern.dfa->state_count(), 10U);
  EXPECT_EQ(pattern.length, (Bounds{5, 903}));
}

TEST_F(AutomataTest, WhatNoAutomatonHoldsIsRefused) {
  for (const char* pattern :
       {"(a)\\1", "(?<=a)b", "(?i)a", "(", "[b-a]", "a{2,1}", "\\p{Nope}", "*"}) {
    EXPECT_THROW(automata.search(pattern), support::Refusal) << pattern;
  }
}

}  // namespace
}  // namespace ferrule::regex
