#include "regex/language.h"

#include <gtest/gtest.h>

#include <set>

namespace ferrule::regex {
namespace {

std::uint64_t shortest_rest_by_search(const Pattern& pattern, State state, std::uint64_t written) {
  std::set<State> states = {state};
  for (std::uint64_t length = written; length <= pattern.length.max && length < 60; ++length) {
    std::set<State> next;
    for (const State at : states) {
      if (pattern.dfa->accepts(at) && length >= pattern.length.min) return length - written;
      next.insert(pattern.dfa->row(at).begin(), pattern.dfa->row(at).end());
    }
    states = next;
  }
  return support::unbounded;
}

TEST(Language, TheShortestRestEqualsThatOfASearch) {
  support::Work work(support::enormous);
  for (const char* text : {"^(abc)+$", "^(aa|bbbbb)*c$", "^a?b?c?$", "x", "^(a{4})*(b{3})?$"}) {
    for (std::uint64_t min = 0; min < 20; ++min) {
      for (const std::uint64_t max : {min, min + 1, min + 4, support::unbounded}) {
        const Pattern pattern{Automata(work).search(text).dfa, {min, max}};
        const Language language(pattern, work);
        for (State state = 1; state < pattern.dfa->state_count(); ++state) {
          // No text reaches a state in fewer characters than lie between the two distances.
          const std::uint64_t whole = pattern.dfa->shortest(pattern.dfa->start());
          for (auto written = whole - std::min(whole, pattern.dfa->shortest(state)); written < 22;
               ++written) {
            ASSERT_EQ(language.shortest_rest(state, written),
                      shortest_rest_by_search(pattern, state, written))
                << text << " from " << min << " to " << max << " after " << written;
          }
        }
      }
    }
  }
}

TEST(Language, AHugeMinimumCostsLittle) {
  support::Work work(100'000);
  const Language language({Automata(work).search("^(abc)+$").dfa, {.min = 1'000'000}}, work);
  EXPECT_EQ(language.shortest_rest(language.dfa().start(), 0), 1'000'002U);
}

}  // namespace
}  // namespace ferrule::regex
