#include "apps/cli/progress.h"

#include <gtest/gtest.h>

#include <sstream>

namespace ferrule::cli {
namespace {

TEST(Progress, ALogGetsTheFirstEstimateAndThenALineEveryTenSeconds) {
  std::ostringstream log;
  Progress progress(log, {.total = 100});
  progress.update({}, Seconds(0));
  progress.update({.done = 1, .answered = 1, .running = 6}, Seconds(4));
  progress.update({.done = 9, .answered = 9, .running = 6}, Seconds(12));
  progress.clear();
  progress.update({.done = 12, .answered = 12, .running = 6}, Seconds(15));
  EXPECT_EQ(log.str(),
            "0 of 100 documents\n"
            "1 of 100 documents, 1.00 a second, about 1 min 36 s left\n"
            "12 of 100 documents, 1.00 a second, about 1 min 25 s left\n");
}

TEST(Progress, ErrorRowsGiveNoEstimate) {
  std::ostringstream log;
  Progress(log, {.total = 100}).update({.done = 50, .running = 6}, Seconds(1));
  EXPECT_EQ(log.str(), "50 of 100 documents\n");
}

TEST(Progress, APipeHasARateButNoEstimate) {
  std::ostringstream log;
  Progress(log, {}).update({.done = 5, .answered = 5}, Seconds(10));
  EXPECT_EQ(log.str(), "5 documents, 0.50 a second\n");
}

TEST(Progress, ATerminalHasOneLineThatIsErasedAtTheEnd) {
  std::ostringstream screen;
  {
    Progress progress(screen, {.total = 2, .terminal = true});
    progress.update({}, Seconds(0));
    progress.update({.done = 1}, Seconds(1));
  }
  EXPECT_EQ(screen.str(), "\r\x1b[K0 of 2 documents\r\x1b[K1 of 2 documents\r\x1b[K");
}

TEST(Progress, DurationsUseTheirTwoLargestUnits) {
  EXPECT_EQ(format_duration(Seconds(59.4)), "59 s");
  EXPECT_EQ(format_duration(Seconds(59.6)), "1 min 0 s");
  EXPECT_EQ(format_duration(Seconds(7510)), "2 h 5 min");
}

}  // namespace
}  // namespace ferrule::cli
