#include "documents/sandbox.h"

#include <gmock/gmock.h>
#include <gtest/gtest.h>
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <csignal>
#include <cstdlib>

#include "documents/conversion.h"

namespace ferrule::documents {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

auto running(const std::function<int()>& work, unsigned seconds = 60) {
  return [=] { run_in_sandbox(work, {.name = "the child", .max_seconds = seconds}); };
}

TEST(Sandbox, PassesBytesThroughAProgram) {
  const std::string input(std::size_t{1} << 20, 'x');
  constexpr std::array<const char*, 2> cat{"cat", nullptr};
  const base::ChildResult result =
      run_in_sandbox([&] { return become_converter(cat.data()); },
                     {.name = "cat", .input = input, .max_seconds = 60});
  EXPECT_EQ(result.status, 0);
  EXPECT_EQ(result.output, input);
}

TEST(Sandbox, ACrashOrAnExceptionIsOnlyAnError) {
  const auto crashed = ThrowsMessage<ConversionError>(HasSubstr("made the child crash"));
  EXPECT_THAT(running([]() -> int { std::abort(); }), crashed);
  EXPECT_THAT(running([]() -> int { throw std::bad_alloc(); }), crashed);
}

TEST(Sandbox, StopsAChildThatNeverEnds) {
  EXPECT_THAT(running(pause, 1), ThrowsMessage<ConversionError>(HasSubstr("the limit of 1 s")));
}

TEST(Sandbox, StopsEndlessOutputThoughTheHostIgnoresTheSignal) {
  const auto before = std::signal(SIGXFSZ, SIG_IGN);
  const auto flood = []() -> int {
    while (true) base::write_output(std::string(std::size_t{1} << 20, 'x'));
  };
  EXPECT_THAT(running(flood), ThrowsMessage<ConversionError>(HasSubstr("16 MiB")));
  std::signal(SIGXFSZ, before);
}

TEST(Sandbox, DeniesMemoryPastTheLimit) {
  const auto gets = [](std::size_t gibibytes) {
    const auto reserve = [=] {
      const int flags = MAP_PRIVATE | MAP_ANONYMOUS;
      return mmap(nullptr, gibibytes << 30, PROT_NONE, flags, -1, 0) == MAP_FAILED ? 1 : 0;
    };
    return run_in_sandbox(reserve, {.name = "the child", .max_seconds = 60}).status == 0;
  };
  EXPECT_TRUE(gets(1));
  EXPECT_FALSE(gets(3));
}

TEST(Sandbox, DiesWithItsParent) {
  std::array<int, 2> ends{};
  ASSERT_EQ(pipe(ends.data()), 0);
  const auto orphan = [&] {
    kill(getppid(), SIGKILL);
    sleep(5);
    return static_cast<int>(write(ends[1], "!", 1));
  };
  const auto parent = [&] {
    running(orphan)();
    return 0;
  };
  EXPECT_THAT(running(parent), ThrowsMessage<ConversionError>(HasSubstr("signal 9")));
  close(ends[1]);
  char sign_of_life = 0;
  EXPECT_EQ(read(ends[0], &sign_of_life, 1), 0);
  close(ends[0]);
}

}  // namespace
}  // namespace ferrule::documents
