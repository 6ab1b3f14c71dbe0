#include "model/prompt/prompt.h"

#include "model/llama/tokenizer.h"

namespace ferrule::model {

std::vector<TokenId> tokens_of(const ReasoningEnd& end, const Tokenizer& tokenizer) {
  if (const TokenId* token = std::get_if<TokenId>(&end)) return {*token};
  const std::string* marker = std::get_if<std::string>(&end);
  return marker != nullptr ? tokenizer.encode_continuation(*marker) : std::vector<TokenId>{};
}

std::vector<TokenId> skip_reasoning(const Prompt& prompt, const Tokenizer& tokenizer) {
  if (!prompt.reasoning_start.empty()) return {};
  return tokens_of(prompt.reasoning_end, tokenizer);
}

}  // namespace ferrule::model
