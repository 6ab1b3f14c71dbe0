#include "regex/fits.h"

#include <gtest/gtest.h>

#include <random>
#include <string>

namespace ferrule::regex {
namespace {

Fit fit_by_trial(const Language& language, std::u32string_view text) {
  Fit fit;
  State state = language.dfa().start();
  for (std::uint32_t length = 1; length <= text.size(); ++length) {
    state = language.dfa().next(state, text[length - 1]);
    if (language.accepts(state, length)) fit = {fit.shortest == 0 ? length : fit.shortest, length};
  }
  return fit;
}

TEST(Fits, EqualThoseOfARunFromEachStart) {
  std::mt19937 random(1);
  support::Work work(support::unbounded);
  Automata automata(work);
  for (const char* source : {"", "b", "b$", "^a*$", "^(aa)*b?$", "^(ab|b)+$", "^a$|^a.*c$",
                             "a.{3}$", "^(...)+$|cc$", "^[ab]+c?$"}) {
    for (int round = 0; round < 200; ++round) {
      Pattern pattern = automata.search(source);
      pattern.length.min = random() % 6;
      if (round % 2 == 0) pattern.length.max = pattern.length.min + random() % 6;
      const Language language(pattern, work);
      std::u32string text(random() % 25, 0);
      for (char32_t& code : text) code = U"aaabbc"[random() % 6];
      const std::vector<Fit> fits = find_fits(language, text);
      for (std::size_t start = 0; start < text.size(); ++start) {
        const Fit expected = fit_by_trial(language, text.substr(start));
        ASSERT_EQ(fits[start].shortest, expected.shortest) << source << ' ' << round;
        ASSERT_EQ(fits[start].longest, expected.longest) << source << ' ' << round;
      }
    }
  }
}

}  // namespace
}  // namespace ferrule::regex
