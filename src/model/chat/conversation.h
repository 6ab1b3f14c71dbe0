#pragma once

#include <vector>

#include "runtime/chat_template.h"

namespace ferrule::chat {

struct Conversation {
  std::vector<runtime::Message> messages{};
  std::vector<runtime::Tool> tools{};
  bool think = true;
};

/// Conversations to prompts, for any model. Tools and their calls are left to a template that
/// writes them in Ferrule's format, and otherwise go into the messages as words. Thread-safe.
class ConversationTemplate {
 public:
  ConversationTemplate(runtime::ChatTemplate chat_template, const runtime::Tokenizer& tokenizer);

  /// Throws PromptError.
  [[nodiscard]] runtime::Prompt render(const Conversation& conversation) const;

 private:
  runtime::ChatTemplate chat_template_;
  bool knows_tools_;
};

}  // namespace ferrule::chat
