#include "schema/verbatim/suffix_array.h"

#include <gtest/gtest.h>

#include <algorithm>
#include <random>
#include <string>

namespace ferrule::schema {
namespace {

void check_order(std::u32string_view text) {
  const SuffixArray suffixes(text);
  ASSERT_EQ(suffixes.starts().size(), text.size());
  std::u32string_view before;
  for (const std::uint32_t start : suffixes.starts()) {
    const std::u32string_view suffix = text.substr(start);
    ASSERT_TRUE(before < suffix);
    ASSERT_EQ(suffixes.shared(start), std::ranges::mismatch(before, suffix).in1 - before.begin());
    before = suffix;
  }
}

TEST(SuffixArray, SortsRandomTextsOfFewCharacters) {
  constexpr std::u32string_view alphabet(U"a\U0001F600\0\u6771b", 5);
  std::mt19937 random(2);
  for (unsigned round = 0; round < 2000; ++round) {
    std::u32string text(round % 70, 0);
    for (char32_t& code : text) code = alphabet[random() % (1 + random() % alphabet.size())];
    check_order(text);
  }
}

TEST(SuffixArray, SortsATextThatRepeatsAtEveryScale) {
  std::u32string text = U"ab";
  for (std::u32string shorter = U"a"; text.size() < 2000; std::swap(text, shorter))
    shorter.insert(0, text);
  check_order(text);
}

}  // namespace
}  // namespace ferrule::schema
