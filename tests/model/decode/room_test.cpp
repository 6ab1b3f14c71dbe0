#include <gmock/gmock.h>

#include "model/decode/scripted_generator.h"
#include "model/llama/random_gguf.h"

namespace ferrule::model {
namespace {

class ServingRoom : public testing::Test {
 protected:
  RequestId submit(TokenId first, std::size_t prompt, std::size_t reply) {
    return decoder.submit(std::make_unique<ScriptedGenerator>(run_of(first, prompt), reply));
  }

  /// The tokens that go through the model while a short request is answered, before any other.
  std::size_t cost_of_greeting() {
    const std::size_t before = decoder.counters().computed_tokens;
    const RequestId greeting = submit(300, 30, 4);
    std::vector<Result> results;
    while (results.empty()) results = decoder.step();
    EXPECT_EQ(results.front().id, greeting);
    return decoder.counters().computed_tokens - before;
  }

  Decoder decoder{tiny_llama().load(), {.threads = 1, .isolate_requests = true}};
};

TEST_F(ServingRoom, AShortRequestRunsBesideAPromptThatFillsTheCache) {
  submit(1000, 8180, 8);
  decoder.step();
  EXPECT_LT(cost_of_greeting(), 1000);
  EXPECT_EQ(decoder.counters().context_size, 8192 + 1024);
}

TEST_F(ServingRoom, AShortRequestPassesOneThatWaitsForRoom) {
  submit(1000, 5000, 1);
  submit(2000, 5000, 1);
  decoder.step();
  ASSERT_EQ(decoder.counters().waiting, 1);
  EXPECT_LT(cost_of_greeting(), 1000);
}

TEST_F(ServingRoom, AShortRequestPassesOneThatWaitsForAPrefix) {
  submit(1000, 4000, 1);
  submit(1000, 4000, 1);
  decoder.step();
  ASSERT_EQ(decoder.counters().waiting, 1);
  EXPECT_LT(cost_of_greeting(), 1000);
}

TEST_F(ServingRoom, ShortRequestsThatNeverCeaseDoNotStarveALongOne) {
  submit(1000, 2000, 1);
  submit(2000, 8180, 1);
  std::size_t long_ones_left = 2;
  for (TokenId first = 3000; long_ones_left > 0;) {
    ASSERT_LT(first, 4000);
    while (decoder.wants_more()) submit(++first, 200, 3);
    for (const Result& result : decoder.step()) {
      ASSERT_EQ(result.error, "");
      long_ones_left -= result.id < RequestId{2} ? 1 : 0;
    }
  }
  EXPECT_LE(decoder.counters().context_size, 8192 + 1024);
}

}  // namespace
}  // namespace ferrule::model
