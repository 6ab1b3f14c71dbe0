#include "model/decode/sharing.h"

#include <gmock/gmock.h>

#include "model/decode/reply_generator.h"
#include "model/decode/scripted_generator.h"
#include "model/llama/random_gguf.h"

namespace ferrule::model {
namespace {

const Model& tiny_model() {
  static const Model model = tiny_llama().load();
  return model;
}

/// All that shows of a guess which has the first `right` tokens of another's prompt: the counters
/// after each batch, and the tokens that each request reused.
std::vector<std::size_t> signs_of_guess(std::size_t right, const std::string& scope,
                                        const DecoderOptions& options, bool runs_beside) {
  const std::vector<TokenId> secret = run_of(1000, 230);
  std::vector<TokenId> guess = run_of(2000, 230);
  std::copy_n(secret.begin(), right, guess.begin());
  Decoder decoder(tiny_model(), options);
  std::vector<std::size_t> signs;
  const auto run = [&] {
    while (!decoder.is_idle()) {
      for (const Result& result : decoder.step()) signs.push_back(result.reused_tokens);
      const DecoderCounters now = decoder.counters();
      signs.insert(signs.end(), {now.computed_tokens, now.running, now.waiting, now.context_size});
    }
  };
  const auto submit_secret = [&] {
    decoder.submit(std::make_unique<ScriptedGenerator>(secret, 70), {.scope = "a", .step = 64});
  };
  submit_secret();
  if (!runs_beside) run();
  // The speculator chooses its own boundaries.
  decoder.submit(std::make_unique<ScriptedGenerator>(guess, 3), {.scope = scope, .step = 1});
  run();
  // This shows whether the guess has taken the other's slot.
  decoder.submit(std::make_unique<ScriptedGenerator>(run_of(1000, 64), 1),
                 {.scope = "a", .step = 64});
  run();
  return signs;
}

TEST(Sharing, NothingShowsHowFarAGuessIsRightBetweenBoundariesOrAcrossScopes) {
  for (const bool runs_beside : {false, true}) {
    const auto signs = [&](std::size_t right, const std::string& scope) {
      return signs_of_guess(right, scope, {.shared_context = 512, .threads = 1}, runs_beside);
    };
    EXPECT_EQ(signs(128, "a"), signs(191, "a"));
    EXPECT_NE(signs(191, "a"), signs(192, "a"));
    EXPECT_EQ(signs(0, "b"), signs(230, "b"));
  }
}

TEST(Sharing, TheChoicesOfARequestComputeTheirPromptOnce) {
  Decoder decoder(tiny_model(), {.threads = 1});
  for (int i = 0; i < 4; ++i) {
    decoder.submit(std::make_unique<ScriptedGenerator>(run_of(1000, 100), 1),
                   {.step = 64, .boundaries = {100}});
  }
  drain(decoder);
  EXPECT_EQ(decoder.counters().computed_tokens, 100 + 3);
}

TEST(Sharing, DraftsLearnNothingFromAnotherScope) {
  const Constraint constraint = Constraint::json_schema(
      R"({"type": "string", "pattern": "^[a-z]{30}$"})", tiny_model().vocabulary());
  Decoder decoder(tiny_model(), {.threads = 1});
  const auto batches_in = [&](const std::string& scope) {
    const std::size_t before = decoder.counters().batches;
    const Request request{.prompt = {.tokens = run_of(1000, 5)},
                          .constraint = constraint,
                          .options = {.sampling = {.temperature = 100, .seed = 1}}};
    decoder.submit(std::make_unique<ReplyGenerator>(request, tiny_model().tokenizer(), 100),
                   {.scope = scope});
    drain(decoder);
    return decoder.counters().batches - before;
  };
  const std::size_t unaided = batches_in("a");
  EXPECT_EQ(batches_in("b"), unaided);
  EXPECT_LT(batches_in("a"), unaided);
}

}  // namespace
}  // namespace ferrule::model
