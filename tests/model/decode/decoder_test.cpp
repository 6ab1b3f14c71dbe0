#include "model/decode/decoder.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <future>
#include <nlohmann/json.hpp>

#include "model/decode/slots.h"
#include "model/models.h"
#include "model/prompt/request_builder.h"

namespace ferrule::model {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr std::string_view person =
    R"({"type": "object", "required": ["first_name", "age_in_years"],
  "properties": {"first_name": {"type": "string"}, "age_in_years": {"type": "integer"}}})";

std::vector<Request> people(const GenerationOptions& options = {}) {
  const Task task(test_model(), person, TaskKind::extract);
  return {task.request("Maria is 34 years old.", options),
          task.request("At 71 years old, Peter still runs each morning.", options),
          task.request("Our daughter Anna is 9 years old.", options)};
}

/// A request that takes `tokens` tokens to read, and at least `items` to answer.
Request counting(TokenId word, std::size_t tokens, int items) {
  const nlohmann::json schema = {{"const", std::vector<int>(items, 7)}};
  return {.prompt = {.tokens = std::vector<TokenId>(tokens, word)},
          .constraint = Constraint::json_schema(schema.dump(), test_model().vocabulary()),
          .options = {.max_tokens = 4 * items + 8}};
}

std::vector<Result> run_all(Decoder& decoder, const std::vector<Request>& requests) {
  for (const Request& request : requests) decoder.submit(request);
  std::vector<Result> results;
  while (!decoder.is_idle()) std::ranges::move(decoder.step(), std::back_inserter(results));
  std::ranges::sort(results, {}, &Result::id);
  return results;
}

std::vector<std::string> texts(const std::vector<Result>& results) {
  std::vector<std::string> out;
  out.reserve(results.size());
  for (const Result& result : results) out.push_back(result.error + result.text);
  return out;
}

std::vector<std::string> texts_with(const DecoderOptions& options,
                                    const std::vector<Request>& requests) {
  Decoder decoder(test_model(), options);
  return texts(run_all(decoder, requests));
}

TEST(Decoder, ABatchGivesEachRequestTheAnswerThatItGetsAlone) {
  std::vector<Result> alone;
  for (const Request& request : people()) alone.push_back(generate(test_model(), request));
  EXPECT_EQ(texts_with({}, people()), texts(alone));
  EXPECT_EQ(texts_with({.max_sequences = 2}, people()), texts(alone));
  EXPECT_EQ(nlohmann::json::parse(alone[1].text),
            (nlohmann::json{{"first_name", "Peter"}, {"age_in_years", 71}}));
}

TEST(Decoder, ASeededRequestIsNotAffectedByItsNeighboursDraws) {
  const Task task(test_model(), R"({"enum": ["red", "green", "blue", "yellow", "black"]})");
  std::vector<Request> requests;
  constexpr std::uint64_t seeds = 6;
  requests.reserve(seeds);
  for (std::uint64_t seed = 0; seed < seeds; ++seed) {
    requests.push_back(task.request("A colour.", {.sampling = {.temperature = 3, .seed = seed}}));
  }
  const std::vector<std::string> together = texts_with({}, requests);
  EXPECT_EQ(together, texts_with({.max_sequences = 1}, requests));
  EXPECT_THAT(together, testing::Not(Each(together.front())));
}

TEST(Decoder, ComputesASharedPrefixOnce) {
  const std::vector<Request> requests = people();
  const std::size_t shared = common_prefix(requests[0].prompt.tokens, requests[1].prompt.tokens);
  ASSERT_GT(shared, 60);
  for (const std::size_t max_sequences : {1, 16}) {
    Decoder decoder(test_model(), {.max_sequences = max_sequences, .feed_drafts = false});
    std::size_t total = 0;
    for (const Result& result : run_all(decoder, requests)) {
      total += result.prompt_tokens + result.tokens.size();
    }
    EXPECT_EQ(decoder.counters().reused_tokens, 2 * shared);
    EXPECT_LT(decoder.counters().computed_tokens, total - 2 * shared);
  }
}

TEST(Decoder, ForcedTextSavesBatchesAndChangesNoAnswer) {
  Decoder forcing(test_model(), {.feed_drafts = false});
  Decoder asking(test_model(), {.feed_forced_text = false, .feed_drafts = false});
  EXPECT_EQ(texts(run_all(forcing, people())), texts(run_all(asking, people())));
  EXPECT_LE(forcing.counters().batches + 6, asking.counters().batches);
}

TEST(Decoder, DraftsSaveBatchesAndChangeNoAnswer) {
  for (const Sampling& sampling : {Sampling{}, Sampling{.temperature = 0.7, .seed = 1}}) {
    const std::vector<Request> requests = people({.max_tokens = 40, .sampling = sampling});
    Decoder drafting(test_model(), {.max_sequences = 2});
    Decoder plain(test_model(), {.max_sequences = 2, .feed_drafts = false});
    EXPECT_EQ(texts(run_all(drafting, requests)), texts(run_all(plain, requests)));
    const DecoderCounters counters = drafting.counters();
    EXPECT_LE(counters.batches + 4, plain.counters().batches);
    EXPECT_GT(counters.wasted_tokens, 0) << "no draft was wrong";
    EXPECT_EQ(counters.computed_tokens - counters.wasted_tokens, plain.counters().computed_tokens);
  }
}

TEST(Decoder, GivesUnmaskedProbabilitiesOnRequest) {
  const Result result = generate(test_model(), people({.probabilities = true}).front());
  float least_allowed = 1;
  for (const OutputToken& token : result.tokens) {
    ASSERT_NE(token.probabilities.has_value(), token.forced);
    if (token.forced) continue;
    EXPECT_GT(token.probabilities->chosen, 0);
    EXPECT_LE(token.probabilities->chosen, token.probabilities->allowed);
    least_allowed = std::min(least_allowed, token.probabilities->allowed);
  }
  EXPECT_LT(least_allowed, 0.9);
}

TEST(Decoder, GrowsTheContextWithoutLosingWhatIsInIt) {
  const Request small = people().front();
  Decoder decoder(test_model());
  decoder.submit(small);
  ASSERT_THAT(decoder.step(), IsEmpty());
  EXPECT_EQ(decoder.counters().context_size, 512);
  const std::vector<Result> results = run_all(decoder, {counting(100, 520, 1)});
  EXPECT_EQ(decoder.counters().context_size, 1024);
  EXPECT_THAT(texts(results), ElementsAre(generate(test_model(), small).text, HasSubstr("7")));
}

TEST(Decoder, RequestsWaitWhenTheCacheIsFull) {
  // Three start together, and their answers then outgrow the cache.
  Decoder decoder(test_model(), {.shared_context = 512});
  std::vector<Request> requests;
  for (TokenId word = 100; word < 104; ++word) requests.push_back(counting(word, 100, 40));
  std::size_t total = 0;
  for (const Result& result : run_all(decoder, requests)) {
    ASSERT_EQ(result.error, "");
    EXPECT_EQ(nlohmann::json::parse(result.text).size(), 40);
    total += result.prompt_tokens + result.tokens.size();
  }
  EXPECT_EQ(decoder.counters().context_size, 512);
  EXPECT_GT(decoder.counters().computed_tokens, total) << "none had to start again";
}

TEST(Decoder, ABadRequestFailsAlone) {
  Request tight = people().front();
  tight.options.max_tokens = 2;
  Request foreign = counting(1 << 30, 1, 1);
  EXPECT_THAT(
      texts_with({}, {counting(100, 8192, 1), tight, foreign, people().front()}),
      ElementsAre(HasSubstr("too long: its prompt takes 8192 tokens"), HasSubstr("budget of 2"),
                  HasSubstr("only this model's"), HasSubstr("Maria")));
}

TEST(Decoder, ACancelledRequestFreesItsSlot) {
  Decoder decoder(test_model(), {.max_sequences = 1});
  const RequestId id = decoder.submit(people().front());
  ASSERT_THAT(decoder.step(), IsEmpty());
  EXPECT_FALSE(decoder.wants_more());
  decoder.cancel(id);
  EXPECT_TRUE(decoder.wants_more());
  EXPECT_THAT(texts(run_all(decoder, {people().back()})), ElementsAre(HasSubstr("Anna")));
}

TEST(Decoder, AShortPromptOvertakesALongOne) {
  Decoder decoder(test_model());
  const Task task(test_model(), R"({"enum": [[], {}]})");
  Request lengthy = task.request("One?");
  lengthy.prompt.tokens.insert(lengthy.prompt.tokens.begin(), 4000, 100);
  decoder.submit(std::move(lengthy));
  const RequestId quick = decoder.submit(task.request("Two?", {.max_tokens = 3}));
  std::vector<Result> results;
  while (results.empty()) results = decoder.step();
  EXPECT_EQ(results.front().id, quick);
  EXPECT_LT(decoder.counters().computed_tokens, 4000);
}

/// Its first choice lasts until it is let go.
class StuckGenerator final : public Generator {
 public:
  explicit StuckGenerator(std::shared_future<void> release) : release_(std::move(release)) {}

  [[nodiscard]] std::span<const TokenId> tokens() const override { return tokens_; }
  [[nodiscard]] std::size_t tokens_left() const override { return 4 - tokens_.size(); }
  [[nodiscard]] bool is_finished() const override { return tokens_left() == 0; }
  [[nodiscard]] const ValueWriter* open_value() const override { return nullptr; }
  [[nodiscard]] Result take_result() override { return {.text = "unstuck"}; }
  void advance(std::span<const float> /*logits*/) override {
    release_.wait();
    tokens_.push_back(100);
  }

 private:
  std::shared_future<void> release_;
  std::vector<TokenId> tokens_{100};
};

TEST(Decoder, AnIsolatedRequestThatIsSlowToChooseHoldsUpNoOther) {
  Decoder decoder(test_model(), {.max_sequences = 3, .isolate_requests = true});
  std::promise<void> release;
  const std::shared_future<void> released = release.get_future();
  decoder.submit(std::make_unique<StuckGenerator>(released));
  const RequestId cancelled = decoder.submit(std::make_unique<StuckGenerator>(released));
  const RequestId quick =
      decoder.submit(Task(test_model(), R"({"type": "boolean"})").request("Yes?"));
  std::vector<Result> results;
  while (results.empty()) results = decoder.step();
  EXPECT_EQ(results.front().id, quick);

  decoder.cancel(cancelled);
  release.set_value();
  while (!decoder.is_idle()) std::ranges::move(decoder.step(), std::back_inserter(results));
  ASSERT_EQ(results.size(), 2);
  EXPECT_EQ(results.back().text, "unstuck");
}

}  // namespace
}  // namespace ferrule::model
