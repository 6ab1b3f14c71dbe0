#include "model/chat/conversation.h"

#include <gmock/gmock.h>

#include <algorithm>

#include "model/llama/special_tokens.h"
#include "model/models.h"

namespace ferrule::chat {
namespace {

using testing::HasSubstr;

Conversation with_tools(const std::string& text) {
  const std::string quoted = '"' + text + '"';
  const model::ToolCall call{text, "find" + text, "{" + quoted + ": [" + quoted + "]}"};
  return {
      .messages = {{.role = "system", .content = "Be brief."},
                   {.role = "system", .content = text},
                   {.role = "user", .content = text},
                   {.role = "assistant", .content = "", .calls = {call, call}, .reasoning = text},
                   {.role = "tool", .content = "first result " + text, .calls = {call}},
                   {.role = "tool", .content = "second result", .calls = {call}}},
      .tools = {{call.name, "Finds things. " + text, R"({"properties": {)" + quoted + ": {}}}"}}};
}

struct Family {
  const char* vocabulary;
  const char* chat_template;
  const char* turn_end;
  bool knows_tools;
};

class EachTemplate : public testing::TestWithParam<Family> {};

TEST_P(EachTemplate, ShowsToolsCallsAndResultsAndKeepsThemText) {
  const model::Tokenizer tokenizer = model::real_tokenizer(GetParam().vocabulary);
  const ConversationTemplate chat({tokenizer, model::real_template(GetParam().chat_template)},
                                  tokenizer);
  const auto specials = [&](std::vector<TokenId> tokens) {
    std::erase_if(tokens,
                  [&](TokenId token) { return !tokenizer.special_tokens().contains(token); });
    return tokens;
  };
  const std::vector<TokenId> plain = chat.render(with_tools("x")).tokens;
  const std::string text = model::spelled(tokenizer, plain);
  for (const char* part : {"Be brief.", "Finds things.", "first result", "second result",
                           R"({"name": "findx", "arguments": {"x": ["x"]}})"}) {
    EXPECT_THAT(text, HasSubstr(part));
  }
  EXPECT_EQ(text.find("You can call these tools") == std::string::npos, GetParam().knows_tools);
  ASSERT_EQ(specials(tokenizer.encode_marked_up(GetParam().turn_end, {})).size(), 1);
  EXPECT_EQ(specials(chat.render(with_tools(GetParam().turn_end)).tokens), specials(plain));
}

INSTANTIATE_TEST_SUITE_P(
    Conversation, EachTemplate,
    testing::Values(Family{"qwen2", "Qwen-Qwen2.5-7B-Instruct", "<|im_end|>", true},
                    Family{"qwen2", "Qwen-Qwen3-0.6B", "<|im_end|>", true},
                    Family{"qwen35", "Qwen3.5-4B", "<|im_end|>", false},
                    Family{"llama-bpe", "meta-llama-Llama-3.1-8B-Instruct", "<|eot_id|>", false},
                    Family{"gemma-4", "google-gemma-4-31B-it", "<turn|>", false},
                    Family{"llama-spm", "mistralai-Mistral-Nemo-Instruct-2407", "</s>", false}),
    [](const auto& test) {
      std::string name = test.param.chat_template;
      std::erase_if(name, [](unsigned char c) { return std::isalnum(c) == 0; });
      return name;
    });

}  // namespace
}  // namespace ferrule::chat
