#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "base/json_tree.h"
#include "model/chat/conversation.h"
#include "model/decode/reply_generator.h"
#include "model/prompt/text_format.h"

namespace ferrule::server {

struct GivenSchema {
  /// Empty if there is a `text_format`.
  std::string json;
  /// The field that held it.
  std::string param;
  std::string description{};
  std::optional<model::TextFormat> text_format{};
};

/// Text with its special tokens spelled out, or token ids.
using RawPrompt = std::variant<std::string, std::vector<TokenId>>;

/// What a request asks for, in whichever API it came.
struct ApiRequest {
  std::optional<std::string> model{};
  /// Its tools are those that may be called.
  chat::Conversation conversation{};
  /// The field that held each tool's schema.
  std::vector<std::string> tool_params{};
  /// In place of a conversation. Each gets `choices` replies.
  std::vector<RawPrompt> prompts{};
  std::optional<GivenSchema> schema{};
  bool shows_schema = true;
  /// The request has named free text as its format.
  bool wants_text = false;

  /// It has no constraints yet, and the fields below override its sampling.
  model::ReplyOptions reply{};
  std::optional<float> temperature{};
  std::optional<float> top_p{};
  /// The fields to blame, where that takes the model to tell.
  std::string input_param{};
  std::string budget_param{};
  std::string effort_param{};

  /// Empty if there is none.
  std::string cache_salt{};
  std::size_t choices = 1;
  bool stream = false;
  bool stream_usage = false;
  bool echo = false;
};

/// Each throws ApiError.
ApiRequest read_chat_request(const base::Json& body);
ApiRequest read_completion_request(const base::Json& body);
ApiRequest read_responses_request(const base::Json& body);

}  // namespace ferrule::server
