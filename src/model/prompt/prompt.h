#pragma once

#include <string>
#include <vector>

#include "ferrule/matcher.h"
#include "ferrule/vocabulary.h"

namespace ferrule::model {

struct Tool {
  std::string name;
  std::string description{};
  /// JSON Schema.
  std::string parameters{};
};

struct ToolCall {
  std::string id;
  std::string name;
  /// JSON text.
  std::string arguments{};
};

struct Message {
  /// "system", "user", "assistant" or "tool".
  std::string role;
  std::string content;
  /// An assistant's calls, or the one that a tool answers.
  std::vector<ToolCall> calls{};
  std::string reasoning{};
};

/// What a model reads before it answers.
struct Prompt {
  std::vector<TokenId> tokens{};
  /// Set if the model can think first.
  ReasoningEnd reasoning_end{};
  /// Empty if the prompt has opened the reasoning. Otherwise the model thinks only if it would
  /// start with these tokens, since many share a template with relatives that do.
  std::vector<TokenId> reasoning_start{};
};

class Tokenizer;

std::vector<TokenId> tokens_of(const ReasoningEnd& end, const Tokenizer& tokenizer);

/// The tokens that close a reasoning section at once, if `prompt` has opened one.
std::vector<TokenId> skip_reasoning(const Prompt& prompt, const Tokenizer& tokenizer);

}  // namespace ferrule::model
