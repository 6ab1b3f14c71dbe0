#include "model/llama/tokenizer.h"

#include <gmock/gmock.h>

#include "model/models.h"

namespace ferrule::model {
namespace {

using testing::ElementsAre;

TEST(Tokenizer, DecodesSentencePieceMarkersAndKeepsControlTokensOutOfText) {
  const Vocabulary vocabulary = real_tokenizer("llama-spm").vocabulary();
  EXPECT_EQ(vocabulary.size(), 32000);
  EXPECT_EQ(vocabulary.bytes(15043), " Hello");
  EXPECT_EQ(vocabulary.bytes(3 + 0x20), " ");
  EXPECT_EQ(vocabulary.bytes(3 + 0xF0), "\xF0");
  EXPECT_EQ(vocabulary.bytes(0), "");
  EXPECT_EQ(vocabulary.bytes(1), "");
  EXPECT_THAT(vocabulary.stop_ids(), ElementsAre(2));
}

TEST(Tokenizer, KnowsEveryTokenThatEndsGeneration) {
  const Vocabulary vocabulary = real_tokenizer("qwen2").vocabulary();
  EXPECT_TRUE(vocabulary.is_stop(151643));  // <|endoftext|>
  EXPECT_TRUE(vocabulary.is_stop(151645));  // <|im_end|>
}

TEST(Tokenizer, AContinuationSpellsExactlyItsText) {
  for (const char* name : {"llama-spm", "gpt-2"}) {
    const Tokenizer tokenizer = real_tokenizer(name);
    for (const char* text : {"name\":", " name", "\n\n x", "é😀東京", "</s>", "<|endoftext|>"}) {
      std::string bytes;
      for (const TokenId token : tokenizer.encode_continuation(text)) {
        bytes += tokenizer.vocabulary().bytes(token);
      }
      EXPECT_EQ(bytes, text) << name;
    }
    EXPECT_EQ(tokenizer.encode_continuation("name").size(), 1) << name;
  }
}

TEST(Tokenizer, WhiteSpaceStaysInItsUserDefinedTokens) {
  // GPT-NeoX has one for each run of 2 to 24 spaces.
  EXPECT_EQ(real_tokenizer("gpt-neox").encode_continuation(std::string(20, ' ')).size(), 1);
}

TEST(Tokenizer, AVeryLongWordDoesNotOverflowTheStack) {
  const Tokenizer tokenizer = real_tokenizer("deepseek-llm");
  for (const char byte : {'a', '.', ' '}) {
    const std::string word(200'000, byte);
    EXPECT_EQ(spelled(tokenizer, tokenizer.encode_continuation(word)), word);
  }
}

}  // namespace
}  // namespace ferrule::model
