#include "ferrule/llama_sampler.h"

#include <gtest/gtest.h>
#include <llama-cpp.h>

#include <algorithm>
#include <nlohmann/json.hpp>

#include "c/owned.h"
#include "model/llama/library.h"
#include "model/models.h"

namespace ferrule::c {
namespace {

using Sampler = llama_sampler_ptr;

constexpr std::size_t budget = 16;
constexpr const char* person = R"({
  "type": "object", "required": ["age"], "additionalProperties": false,
  "properties": {"age": {"type": "integer", "minimum": 140, "maximum": 150}}})";

llama_model_ptr load(const char* file, bool vocab_only) {
  if (file == nullptr) throw std::runtime_error("set FERRULE_TEST_MODEL, or run scripts/test");
  model::start_llama();
  llama_model_params settings = llama_model_default_params();
  settings.vocab_only = vocab_only;
  llama_model_ptr model(llama_model_load_from_file(file, settings));
  if (!model) throw std::runtime_error(std::string("cannot load ") + file);
  return model;
}

class LlamaSampler : public testing::Test {
 protected:
  [[nodiscard]] llama_sampler* constraint() const {
    FerruleMatcherOptions options{};
    options.max_tokens = budget;
    const auto matcher = matcher_of(
        ferrule_constraint_json_schema(ferrule_text(person), vocabulary.get(), nullptr, nullptr),
        options);
    return ferrule_llama_sampler(matcher.get(), nullptr);
  }

  [[nodiscard]] llama_token token(std::string_view text) const {
    llama_token id = 0;
    EXPECT_EQ(
        llama_tokenize(vocab, text.data(), static_cast<int>(text.size()), &id, 1, false, false), 1);
    return id;
  }

  /// As llama.cpp's `common` library tests the token that it has sampled.
  [[nodiscard]] bool allows(const Sampler& sampler, std::string_view text) const {
    llama_token_data candidate{token(text), 1, 0};
    llama_token_data_array candidates{&candidate, 1, -1, false};
    llama_sampler_apply(sampler.get(), &candidates);
    return candidates.data[0].logit != -INFINITY;
  }

  /// Continues a prompt that does not ask for JSON, so that the model's favourites are forbidden.
  [[nodiscard]] std::string generate(llama_sampler* chain) const {
    llama_context_params settings = llama_context_default_params();
    settings.n_ctx = settings.n_batch = settings.n_ubatch = 32;
    settings.n_threads = settings.n_threads_batch = 1;
    const llama_context_ptr context(llama_init_from_model(model.get(), settings));
    const llama_batch_ext_ptr batch(llama_batch_ext_init(context.get()));
    std::string text;
    llama_token last = token("Once");
    for (llama_pos position = 0; std::cmp_less(position, budget); ++position) {
      llama_batch_ext_clear(batch.get());
      llama_batch_ext_set_pos(batch.get(), llama_batch_ext_add_token(batch.get(), 0, last),
                              &position);
      llama_batch_ext_set_output_logits(batch.get(), 0, true);
      EXPECT_EQ(llama_process(context.get(), LLAMA_PROCESS_TYPE_DECODE, batch.get()), 0);
      last = llama_sampler_sample(chain, context.get(), -1);
      const FerruleText bytes = ferrule_vocabulary_bytes(vocabulary.get(), last);
      text.append(bytes.data, bytes.size);
      if (llama_vocab_is_eog(vocab, last)) break;
    }
    return text;
  }

  llama_model_ptr model = load(std::getenv("FERRULE_TEST_MODEL"), /*vocab_only=*/false);
  const llama_vocab* vocab = llama_model_get_vocab(model.get());
  Owned<FerruleVocabulary> vocabulary{ferrule_llama_vocabulary(vocab, nullptr, nullptr)};
};

TEST_F(LlamaSampler, GivesValidOutputFromEveryPlaceInAChain) {
  for (std::ptrdiff_t place = 0; place <= 5; ++place) {
    std::vector links{llama_sampler_init_top_k(40), llama_sampler_init_top_p(0.9F, 1),
                      llama_sampler_init_min_p(0.05F, 1), llama_sampler_init_temp(0.8F),
                      llama_sampler_init_dist(place)};
    llama_sampler* ours = constraint();
    links.insert(links.begin() + place, ours);
    const Sampler chain(llama_sampler_chain_init(llama_sampler_chain_default_params()));
    for (llama_sampler* link : links) llama_sampler_chain_add(chain.get(), link);

    const std::string text = generate(chain.get());
    SCOPED_TRACE(std::to_string(place) + ": " + text);
    EXPECT_EQ(ferrule_llama_sampler_error(ours), nullptr);
    EXPECT_TRUE(ferrule_matcher_is_stopped(ferrule_llama_sampler_matcher(ours)));
    EXPECT_NEAR(nlohmann::json::parse(text).at("age").get<double>(), 145, 5);
  }
}

TEST_F(LlamaSampler, MasksByIdAndReplacesAForbiddenSelection) {
  const Sampler sampler(constraint());
  std::array<llama_token_data, 5> data{{{token("x"), 5, 0.5},
                                        {-1, 4, 0},
                                        {1 << 30, 3, 0},
                                        {token("{"), 2, 0},
                                        {token("{\""), 1, 0}}};
  llama_token_data_array candidates{data.data(), data.size(), /*selected=*/0, /*sorted=*/true};
  llama_sampler_apply(sampler.get(), &candidates);
  EXPECT_FALSE(candidates.sorted);
  EXPECT_EQ(candidates.selected, 3);
  for (std::size_t i = 0; i < data.size(); ++i) EXPECT_EQ(std::isinf(data[i].logit), i < 3) << i;

  candidates.selected = 4;
  llama_sampler_apply(sampler.get(), &candidates);
  EXPECT_EQ(candidates.selected, 4);
}

TEST_F(LlamaSampler, ClonesAreIndependentAndResetToTheStart) {
  Sampler sampler(constraint());
  llama_sampler_accept(sampler.get(), token("{\""));
  const Sampler clone(llama_sampler_clone(sampler.get()));
  llama_sampler_accept(sampler.get(), token("age"));
  EXPECT_FALSE(allows(sampler, "age"));
  llama_sampler_copy(clone.get(), sampler.get());
  EXPECT_TRUE(allows(sampler, "age"));
  sampler = nullptr;
  EXPECT_TRUE(allows(clone, "age"));
  llama_sampler_reset(clone.get());
  EXPECT_TRUE(allows(clone, "{"));

  llama_sampler_accept(clone.get(), token("x"));
  ASSERT_NE(ferrule_llama_sampler_error(clone.get()), nullptr);
  EXPECT_EQ(ferrule_llama_sampler_error(clone.get())->kind, FERRULE_ERROR_TOKEN);
  llama_sampler_reset(clone.get());
  EXPECT_EQ(ferrule_llama_sampler_error(clone.get()), nullptr);
}

TEST(LlamaVocabulary, EqualsTheRuntimesOwn) {
  for (const std::string name : {"llama-spm", "gpt-2", "phi-3"}) {
    const auto model =
        load((FERRULE_LLAMA_MODELS "/ggml-vocab-" + name + ".gguf").c_str(), /*vocab_only=*/true);
    const auto ours =
        owned(ferrule_llama_vocabulary(llama_model_get_vocab(model.get()), nullptr, nullptr));
    const Vocabulary expected = model::real_tokenizer(name).vocabulary();
    ASSERT_EQ(ferrule_vocabulary_size(ours.get()), expected.size());
    for (TokenId id = 0; std::cmp_less(id, expected.size()); ++id) {
      const FerruleText bytes = ferrule_vocabulary_bytes(ours.get(), id);
      ASSERT_EQ(std::string_view(bytes.data, bytes.size), expected.bytes(id)) << name << id;
    }
    std::size_t count = 0;
    const std::int32_t* stops = ferrule_vocabulary_stop_ids(ours.get(), &count);
    EXPECT_TRUE(std::ranges::equal(std::span(stops, count), expected.stop_ids())) << name;
  }
}

}  // namespace
}  // namespace ferrule::c
