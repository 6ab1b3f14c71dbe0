#include "model/chat/conversation.h"

#include <algorithm>
#include <string>
#include <utility>

#include "base/json_value.h"
#include "base/text.h"
#include "model/chat/call_format.h"
#include "model/errors.h"

namespace ferrule::chat {
namespace {

using model::Message;

/// Renders a small conversation, and looks for each of its parts.
bool knows_tools(const model::ChatTemplate& chat_template, const model::Tokenizer& tokenizer) {
  const std::vector<model::Tool> tools{{"probe", "DESCRIPTION", R"({"type":"object"})"}};
  const model::ToolCall call{"call00001", "probe", R"({"key":"value"})"};
  const std::vector<Message> messages{{.role = "user", .content = "Hello"},
                                      {.role = "assistant", .content = "", .calls = {call, call}},
                                      {.role = "tool", .content = "RESULT", .calls = {call}}};
  std::string text;
  try {
    for (const TokenId token : chat_template.render(messages, {.tools = tools}).tokens) {
      text += tokenizer.spelling(token);
    }
  } catch (const model::PromptError&) {
    return false;
  }
  text = base::without_white_space(text);
  const std::string spelled = base::without_white_space(spell_call(call));
  return std::ranges::all_of(
      std::vector<std::string>{"DESCRIPTION", spelled + spelled, "RESULT"},
      [&](const std::string& part) { return text.find(part) != std::string::npos; });
}

std::string describe(std::span<const model::Tool> tools) {
  std::string text = "You can call these tools:\n";
  for (const auto& [name, description, parameters] : tools) {
    text += "{\"name\": " + base::json_string(name);
    if (!description.empty()) text += ", \"description\": " + base::json_string(description);
    text += ", \"parameters\": " + parameters + "}\n";
  }
  return text + "\nWhen you need one, write this, once for each call:\n" +
         spell_call({"", "NAME", "{\"PARAMETER\": VALUE}"});
}

void append_paragraph(std::string& text, std::string_view paragraph, std::string_view gap) {
  text.append(text.empty() || paragraph.empty() ? "" : gap).append(paragraph);
}

Message in_words(const Message& message) {
  if (message.role == "tool") {
    const std::string result =
        base::replace_all(message.content, "</tool_response", "<\\/tool_response");
    return {.role = "user", .content = "<tool_response>\n" + result + "\n</tool_response>"};
  }
  Message plain{.role = message.role, .content = message.content, .reasoning = message.reasoning};
  for (const model::ToolCall& call : message.calls) {
    append_paragraph(plain.content, spell_call(call), "\n");
  }
  return plain;
}

std::vector<Message> in_words(const Conversation& conversation) {
  std::vector<Message> messages;
  std::ranges::transform(conversation.messages, std::back_inserter(messages),
                         [](const Message& message) { return in_words(message); });
  if (conversation.tools.empty()) return messages;
  const auto after_system = std::ranges::find_if(
      messages, [](const Message& message) { return message.role != "system"; });
  messages.insert(after_system, {.role = "system", .content = describe(conversation.tools)});
  return messages;
}

/// Many templates refuse two turns of one role in a row, or a system message after the start.
std::vector<Message> in_turns(std::vector<Message> messages) {
  std::vector<Message> turns;
  for (Message& message : messages) {
    if (message.role == "system" && !turns.empty() && turns.back().role != "system")
      message.role = "user";
    if (!turns.empty() && turns.back().role == message.role && message.role != "tool") {
      append_paragraph(turns.back().content, message.content, "\n\n");
      std::ranges::move(message.calls, std::back_inserter(turns.back().calls));
    } else {
      turns.push_back(std::move(message));
    }
  }
  return turns;
}

}  // namespace

ConversationTemplate::ConversationTemplate(model::ChatTemplate chat_template,
                                           const model::Tokenizer& tokenizer)
    : chat_template_(std::move(chat_template)),
      knows_tools_(knows_tools(chat_template_, tokenizer)) {}

model::Prompt ConversationTemplate::render(const Conversation& conversation) const {
  model::ChatOptions options{.think = conversation.think};
  if (knows_tools_) options.tools = conversation.tools;
  return chat_template_.render(
      in_turns(knows_tools_ ? conversation.messages : in_words(conversation)), options);
}

}  // namespace ferrule::chat
