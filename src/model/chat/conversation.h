#pragma once

#include <vector>

#include "model/llama/chat_template.h"

namespace ferrule::chat {

struct Conversation {
  std::vector<model::Message> messages{};
  std::vector<model::Tool> tools{};
  bool think = true;
};

/// Conversations to prompts, for any model. Tools and their calls are left to a template that
/// writes them in Ferrule's format, and otherwise go into the messages as words. Thread-safe.
class ConversationTemplate {
 public:
  ConversationTemplate(model::ChatTemplate chat_template, const model::Tokenizer& tokenizer);

  /// Throws PromptError.
  [[nodiscard]] model::Prompt render(const Conversation& conversation) const;

 private:
  model::ChatTemplate chat_template_;
  bool knows_tools_;
};

}  // namespace ferrule::chat
