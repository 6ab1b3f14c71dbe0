#include "schema/rules/number_rule.h"

#include <gtest/gtest.h>

#include <random>
#include <set>

namespace ferrule::schema {
namespace {

Decimal hundredths(int count) { return Decimal::parse(std::to_string(count) + "e-2"); }

/// Every beginning, of up to three decimal places, of the numbers that these hundredths stand for.
void add_beginnings(int count, std::set<std::string>& beginnings) {
  const std::string text = std::to_string(std::abs(count) / 100) + "." +
                           std::to_string(100 + std::abs(count) % 100).substr(1) + "0";
  for (std::size_t size = 1; size <= text.size(); ++size)
    beginnings.insert((count < 0 ? "-" : "") + text.substr(0, size));
}

TEST(NumberRule, ABeginningIsViableJustIfSomeValidNumberHasIt) {
  std::mt19937 random(3);
  std::set<std::string> all;
  for (int count = -1200; count <= 1200; ++count) add_beginnings(count, all);
  for (int round = 0; round < 60; ++round) {
    const int lower = static_cast<int>(random() % 2200) - 1150;
    const int upper =
        std::min(lower + static_cast<int>(random() % (round % 2 == 0 ? 30 : 2000)), 1190);
    const int step = std::array{1, 3, 25, 100, 100, 150}[random() % 6];
    const bool is_open = random() % 2 == 0;
    const NumberRule rule({.lower = NumberBound{hundredths(lower), is_open},
                           .upper = NumberBound{hundredths(upper), is_open},
                           .multiple_of = Divisor(hundredths(step))});
    std::set<std::string> viable;
    for (int count = lower + (is_open ? 1 : 0); count <= upper - (is_open ? 1 : 0); ++count) {
      if (count % step == 0) add_beginnings(count, viable);
    }
    for (const std::string& text : all) {
      // Minus zero is a spelling of zero, which this list does not hold.
      if (text.starts_with('-') && text.find_first_of("123456789") == std::string::npos) continue;
      const std::optional<int> free = rule.free_digits(NumberText(text), nullptr);
      ASSERT_EQ(free.has_value(), viable.contains(text))
          << text << " in " << lower << ".." << upper << " by " << step;
      if (!free) continue;
      for (const char digit : {'0', '9'}) {
        ASSERT_TRUE(rule.free_digits(NumberText(text + std::string(*free, digit)), nullptr))
            << text;
      }
      if (rule.accepts(NumberText(text), nullptr)) continue;
      ASSERT_TRUE(
          rule.accepts(NumberText(text + rule.ending(NumberText(text), nullptr).value()), nullptr))
          << text;
    }
  }
}

}  // namespace
}  // namespace ferrule::schema
