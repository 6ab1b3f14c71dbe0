// Users' text is kept from becoming a special token by marks that travel through the template
// inside the text itself. llama.cpp's own flag on input does not serve: `tojson` drops it, and it
// is also set on roles, from which some templates build their control tokens.

#include "model/llama/chat_template.h"

#include <chat.h>
#include <utf8.h>

#include <algorithm>
#include <mutex>
#include <nlohmann/json.hpp>
#include <random>
#include <string_view>
#include <utility>
#include <vector>

#include "model/errors.h"
#include "model/llama/special_tokens.h"
#include "support/white_space.h"

namespace ferrule::model {
namespace {

/// No text can be made to hold it, since it is drawn afresh. Escapes and case leave it alone.
std::string draw_mark() {
  std::random_device random;
  std::string mark = "^";
  return mark.append(std::to_string(random())).append(std::to_string(random())).append("$");
}

/// Marks every text that a user wrote.
struct Marker {
  const SpecialTokens& specials;
  std::string mark = draw_mark();

  std::string operator()(std::string_view text) const {
    std::string marked;
    std::size_t copied = 0;
    for (const std::size_t offset : specials.guard_offsets(text)) {
      marked.append(text.substr(copied, offset - copied)).append(mark);
      copied = offset;
    }
    return marked.append(text.substr(copied));
  }

  [[nodiscard]] std::string in_json(std::string_view json) const {
    return in_value(nlohmann::ordered_json::parse(json)).dump();
  }

  [[nodiscard]] nlohmann::ordered_json in_value(nlohmann::ordered_json value) const {
    if (value.is_string()) return (*this)(value.get_ref<const std::string&>());
    if (!value.is_structured()) return value;
    nlohmann::ordered_json marked(value.type());
    for (const auto& member : value.items()) {
      (value.is_array() ? marked.emplace_back() : marked[(*this)(member.key())]) =
          in_value(std::move(member.value()));
    }
    return marked;
  }
};

struct GuardedText {
  std::string text;
  std::vector<std::size_t> guards;
};

GuardedText remove_marks(std::string_view marked, std::string_view mark) {
  GuardedText out;
  for (std::size_t at = marked.find(mark); at != std::string_view::npos; at = marked.find(mark)) {
    out.text += marked.substr(0, at);
    out.guards.push_back(out.text.size());
    marked.remove_prefix(at + mark.size());
  }
  out.text += marked;
  return out;
}

common_chat_msg chat_message(const Message& from, const Marker& marked) {
  if (from.role != "system" && from.role != "user" && from.role != "assistant" &&
      from.role != "tool") {
    throw PromptError("a role is system, user, assistant or tool");
  }
  common_chat_msg message;
  message.role = from.role;
  message.content = marked(from.content);
  message.reasoning_content = marked(from.reasoning);
  for (const ToolCall& call : from.calls) {
    if (from.role == "tool") {
      message.tool_name = marked(call.name);
      message.tool_call_id = marked(call.id);
    } else {
      message.tool_calls.push_back(
          {marked(call.name), marked.in_json(call.arguments), marked(call.id)});
    }
  }
  return message;
}

std::string plain_prompt(std::span<const Message> messages) {
  std::string text;
  for (const Message& message : messages) text += message.content + "\n\n";
  return text + "Answer:";
}

/// Jinja's errors quote the source over several lines, and end with the reason.
std::string last_line(std::string_view text) {
  text = support::trim_end(text);
  return std::string(text.substr(text.rfind('\n') + 1));
}

/// llama.cpp reads the date for a template with `localtime`, whose result all threads share.
common_chat_params apply(const common_chat_templates* jinja,
                         const common_chat_templates_inputs& inputs) {
  static std::mutex mutex;
  const std::lock_guard lock(mutex);
  return common_chat_templates_apply(jinja, inputs);
}

/// Many GGUF files have it cut out of their template, because llama.cpp's own programs add it.
void add_start(const Tokenizer& tokenizer, std::vector<TokenId>& tokens) {
  const std::optional<TokenId> start = tokenizer.start_token();
  if (!start) return;
  const auto first = std::ranges::find_if(
      tokens, [&](TokenId token) { return !support::trim(tokenizer.spelling(token)).empty(); });
  if (first == tokens.end() || *first != *start) tokens.insert(tokens.begin(), *start);
}

struct ThinkingTags {
  std::string start;
  std::string end;
};

ThinkingTags find_thinking_tags(const common_chat_templates* jinja) {
  common_chat_templates_inputs inputs;
  inputs.messages.emplace_back().role = "user";
  inputs.messages.back().content = "Hello";
  inputs.reasoning_format = COMMON_REASONING_FORMAT_AUTO;
  try {
    const common_chat_params analysis = apply(jinja, inputs);
    if (!analysis.supports_thinking || analysis.thinking_end_tags.empty()) return {};
    return {string_strip(analysis.thinking_start_tag),
            string_strip(analysis.thinking_end_tags.front())};
  } catch (const std::exception&) {
    // A template that defeats the analysis may still render.
    return {};
  }
}

/// A text cannot match a control token, so a tag that has one ends there.
ReasoningEnd end_marker(const Tokenizer& tokenizer, const std::string& tag) {
  if (tag.empty()) return {};
  const std::vector<TokenId> tokens = tokenizer.encode_marked_up(tag, {});
  const auto special = std::find_if(tokens.rbegin(), tokens.rend(), [&](TokenId token) {
    return tokenizer.special_tokens().contains(token);
  });
  if (special == tokens.rend()) return tag;
  if (tokenizer.vocabulary().is_stop(*special)) return {};
  return *special;
}

}  // namespace

struct ChatTemplate::State {
  Tokenizer tokenizer;
  common_chat_templates_ptr jinja{};
  ThinkingTags thinking{};
  ReasoningEnd reasoning_end{};

  /// `opening` is what the template adds to start the model's turn.
  void add_reasoning(std::string_view opening, Prompt& prompt) const {
    if (std::holds_alternative<std::monostate>(reasoning_end)) return;
    if (opening.find(thinking.end) != std::string_view::npos) return;
    // An empty start tag is found too: such a model reasons from its first token.
    if (opening.find(thinking.start) == std::string_view::npos) {
      prompt.reasoning_start = tokenizer.encode_marked_up(thinking.start, {});
    }
    prompt.reasoning_end = reasoning_end;
  }
};

ChatTemplate::ChatTemplate(const Tokenizer& tokenizer)
    : ChatTemplate(tokenizer, tokenizer.template_source()) {}

ChatTemplate::ChatTemplate(const Tokenizer& tokenizer, const std::optional<std::string>& source) {
  State state{.tokenizer = tokenizer};
  if (source && !source->empty()) {
    try {
      // Given the model, llama.cpp would hide whether the template writes a start token.
      state.jinja = common_chat_templates_init(nullptr, *source, tokenizer.start_spelling(),
                                               tokenizer.end_spelling());
    } catch (const std::exception&) {
      throw ModelError("its chat template is not Jinja that llama.cpp can read");
    }
    state.thinking = find_thinking_tags(state.jinja.get());
    state.reasoning_end = end_marker(tokenizer, state.thinking.end);
  }
  state_ = std::make_shared<const State>(std::move(state));
}

Prompt ChatTemplate::render(std::span<const Message> messages, const ChatOptions& options) const {
  const Tokenizer& tokenizer = state_->tokenizer;
  for (const Message& message : messages) {
    if (!utf8::is_valid(message.content)) throw PromptError("the text is not valid UTF-8");
  }
  try {
    if (!state_->jinja) return {.tokens = tokenizer.encode_plain(plain_prompt(messages))};

    const Marker marked{tokenizer.special_tokens()};
    common_chat_templates_inputs inputs;
    inputs.force_pure_content = true;  // Builds no parser for the answer.
    inputs.enable_thinking = options.think;
    for (const Message& message : messages)
      inputs.messages.push_back(chat_message(message, marked));
    for (const auto& [name, description, parameters] : options.tools) {
      inputs.tools.push_back({marked(name), marked(description), marked.in_json(parameters)});
    }
    const common_chat_params rendered = apply(state_->jinja.get(), inputs);
    const auto [text, guards] = remove_marks(rendered.prompt.str(), marked.mark);
    Prompt prompt{.tokens = tokenizer.encode_marked_up(text, guards)};
    if (adds_start_) add_start(tokenizer, prompt.tokens);
    state_->add_reasoning(rendered.generation_prompt, prompt);
    return prompt;
  } catch (const std::exception& error) {
    throw PromptError("cannot make a prompt of this text: " + last_line(error.what()));
  }
}

bool ChatTemplate::can_reason() const {
  return !std::holds_alternative<std::monostate>(state_->reasoning_end);
}

TokenId ChatTemplate::turn_end() const {
  const Tokenizer& tokenizer = state_->tokenizer;
  const std::vector<Message> chat{{"user", "a"}, {"assistant", "b"}, {"user", "c"}};
  const std::vector<TokenId> question = render(std::span(chat).first(1)).tokens;
  std::vector<TokenId> tokens = render(chat).tokens;
  tokens.erase(tokens.begin(), std::ranges::mismatch(tokens, question).in1);
  const std::vector<TokenId> text_end = tokenizer.encode_marked_up(tokenizer.end_spelling(), {});
  tokens.insert(tokens.end(), text_end.begin(), text_end.end());
  const std::span<const TokenId> stops = tokenizer.vocabulary().stop_ids();
  const auto stop = std::ranges::find_first_of(tokens, stops);
  return stop != tokens.end() ? *stop : stops.front();
}

}  // namespace ferrule::model
