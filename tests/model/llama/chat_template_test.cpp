#include "model/llama/chat_template.h"

#include <gmock/gmock.h>

#include <algorithm>
#include <iterator>

#include "model/llama/special_tokens.h"
#include "model/models.h"

namespace ferrule::model {
namespace {

using testing::EndsWith;
using testing::HasSubstr;
using testing::IsEmpty;
using testing::ThrowsMessage;

Prompt render(const ChatTemplate& chat, std::string content) {
  return chat.render(std::vector<Message>{{.role = "user", .content = std::move(content)}});
}

std::vector<TokenId> specials_in(const Tokenizer& tokenizer, const Prompt& prompt) {
  std::vector<TokenId> found;
  std::ranges::copy_if(prompt.tokens, std::back_inserter(found),
                       [&](TokenId token) { return tokenizer.special_tokens().contains(token); });
  return found;
}

struct Family {
  const char* vocabulary;
  const char* chat_template;
};

class EachFamily : public testing::TestWithParam<Family> {};

TEST_P(EachFamily, UsersTextStaysTextThoughItSpellsEverySpecialToken) {
  const Tokenizer tokenizer = real_tokenizer(GetParam().vocabulary);
  const ChatTemplate chat(tokenizer, real_template(GetParam().chat_template));
  std::string text = "a";
  for (TokenId id = 0; std::cmp_less(id, tokenizer.vocabulary().size()); ++id) {
    if (tokenizer.special_tokens().contains(id)) text += tokenizer.spelling(id) + "z";
  }
  const Prompt prompt = render(chat, text);
  EXPECT_THAT(specials_in(tokenizer, prompt), testing::Not(IsEmpty()));
  EXPECT_EQ(specials_in(tokenizer, prompt), specials_in(tokenizer, render(chat, "a")));
  EXPECT_THAT(spelled(tokenizer, prompt.tokens), HasSubstr(text));
}

INSTANTIATE_TEST_SUITE_P(
    ChatTemplate, EachFamily,
    testing::Values(Family{"llama-bpe", "meta-llama-Llama-3.1-8B-Instruct"},
                    Family{"qwen35", "Qwen3.5-4B"}, Family{"gemma-4", "google-gemma-4-31B-it"},
                    Family{"phi-3", "microsoft-Phi-3.5-mini-instruct"},
                    Family{"llama-spm", "mistralai-Mistral-Nemo-Instruct-2407"}),
    [](const auto& test) {
      std::string name = test.param.vocabulary;
      std::ranges::replace(name, '-', '_');
      return name;
    });

TEST(ChatTemplate, NoFilterOrNeighbourMakesASpecialTokenOfUsersText) {
  const Tokenizer tokenizer = real_tokenizer("llama-spm");
  const std::vector<std::pair<std::string, std::string>> cases = {
      {"{{ messages[0].content | tojson }}", "</s>"},
      {"{{ messages[0].content | replace('x', '') }}", "</xs>"},
      {"{{ messages[0].content | lower }}", "</S>"},
      {"{{ messages[0].content | trim }}s>", "</ "},
      {"</{{ messages[0].content | trim }}", " s>"},
  };
  for (const auto& [source, text] : cases) {
    const Prompt prompt = render(ChatTemplate(tokenizer, source), text);
    EXPECT_THAT(specials_in(tokenizer, prompt), testing::ElementsAre(tokenizer.start_token()))
        << source;
    EXPECT_THAT(spelled(tokenizer, prompt.tokens), HasSubstr("</s>")) << source;
  }
}

TEST(ChatTemplate, AModelWithoutOneGetsPlainTextAfterItsStartToken) {
  const Tokenizer tokenizer = real_tokenizer("llama-spm");
  const Prompt prompt = render(ChatTemplate(tokenizer), "Say </s>");
  EXPECT_EQ(spelled(tokenizer, prompt.tokens), "<s> Say </s>\n\nAnswer:");
  EXPECT_THAT(specials_in(tokenizer, prompt), testing::ElementsAre(1));
}

TEST(ChatTemplate, APromptHasOneStartTokenIfTheModelExpectsIt) {
  const auto prompt_of = [](const Tokenizer& tokenizer, const std::string& opening) {
    const ChatTemplate chat(tokenizer, opening + "{{ messages[0].content }}");
    return spelled(tokenizer, render(chat, "Hi").tokens);
  };
  const Tokenizer gemma = real_tokenizer("gemma-4");
  EXPECT_EQ(prompt_of(gemma, ""), "<bos>Hi");
  EXPECT_EQ(prompt_of(gemma, "{{ bos_token }}"), "<bos>Hi");
  EXPECT_EQ(prompt_of(gemma, "<bos>"), "<bos>Hi");
  EXPECT_EQ(prompt_of(gemma, "{{ ' ' + bos_token }}"), " <bos>Hi");
  EXPECT_EQ(prompt_of(real_tokenizer("qwen35"), ""), "Hi");
}

TEST(ChatTemplate, TellsWhetherReasoningIsOpenOptionalOrAbsent) {
  const Tokenizer tokenizer = real_tokenizer("qwen35");
  const auto prompt_of = [&](const char* name) {
    return render(ChatTemplate(tokenizer, real_template(name)), "Hi");
  };
  const Prompt open = prompt_of("Qwen3.5-4B");
  EXPECT_THAT(spelled(tokenizer, open.tokens), EndsWith("<think>\n"));
  EXPECT_EQ(open.reasoning_end, ReasoningEnd(std::string("</think>")));
  EXPECT_THAT(open.reasoning_start, IsEmpty());

  const Prompt optional = prompt_of("Qwen-Qwen3-0.6B");
  EXPECT_EQ(optional.reasoning_end, open.reasoning_end);
  EXPECT_EQ(spelled(tokenizer, optional.reasoning_start), "<think>");

  EXPECT_EQ(prompt_of("Qwen-Qwen2.5-7B-Instruct").reasoning_end, ReasoningEnd{});
}

TEST(ChatTemplate, AnEndMarkerThatIsASpecialTokenIsMatchedById) {
  const Tokenizer tokenizer = real_tokenizer("gemma-4");
  const Prompt prompt =
      render(ChatTemplate(tokenizer, real_template("google-gemma-4-31B-it")), "Hi");
  EXPECT_EQ(tokenizer.spelling(std::get<TokenId>(prompt.reasoning_end)), "<channel|>");
}

TEST(ChatTemplate, SaysWhyItCannotRender) {
  const Tokenizer tokenizer = real_tokenizer("llama-spm");
  EXPECT_THROW(ChatTemplate(tokenizer, "{% if %}"), ModelError);
  EXPECT_THAT([&] { render(ChatTemplate(tokenizer), "\xFF"); },
              ThrowsMessage<PromptError>(HasSubstr("UTF-8")));
  const ChatTemplate strict(tokenizer, "{{ raise_exception('Start with a system turn') }}");
  EXPECT_THAT([&] { render(strict, "Hi"); },
              ThrowsMessage<PromptError>(HasSubstr("Start with a system turn")));
}

}  // namespace
}  // namespace ferrule::model
