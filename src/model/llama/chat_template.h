#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>

#include "model/llama/tokenizer.h"
#include "model/prompt/prompt.h"

namespace ferrule::model {

struct ChatOptions {
  /// Only a template that knows tools shows them.
  std::span<const Tool> tools{};
  bool think = true;
};

/// Messages to a prompt, by the model's own Jinja template. Copies are cheap. Thread-safe.
class ChatTemplate {
 public:
  /// The model's own template, or plain text if it has none. Throws ModelError.
  explicit ChatTemplate(const Tokenizer& tokenizer);
  /// Another template's Jinja source. Throws ModelError.
  ChatTemplate(const Tokenizer& tokenizer, const std::optional<std::string>& source);

  /// The messages and the opening of the model's turn. Their content never becomes a control or
  /// user-defined token. Throws PromptError if it is not UTF-8, or if the template refuses it.
  [[nodiscard]] Prompt render(std::span<const Message> messages,
                              const ChatOptions& options = {}) const;

  /// Whether prompts get the model's start token where the template leaves it out, as they do by
  /// default.
  void set_adds_start(bool adds) { adds_start_ = adds; }

  /// Whether the template has a section in which the model thinks.
  [[nodiscard]] bool can_reason() const;

  /// The stop token with which the model ends its turn.
  [[nodiscard]] TokenId turn_end() const;

 private:
  struct State;
  std::shared_ptr<const State> state_;
  bool adds_start_ = true;
};

}  // namespace ferrule::model
