#pragma once

#include <cstdlib>
#include <fstream>
#include <span>
#include <sstream>
#include <stdexcept>
#include <string>
#include <vector>

#include "model/llama/model.h"
#include "model/llama/tokenizer.h"
#include "model/prompt/prompt_builder.h"
#include "model/prompt/request_builder.h"

namespace ferrule::model {

/// SmolLM2-135M-Instruct.
inline const Model& test_model() {
  static const Model model = [] {
    const char* file = std::getenv("FERRULE_TEST_MODEL");
    if (file == nullptr) throw std::runtime_error("set FERRULE_TEST_MODEL, or run scripts/test");
    return Model::load(file);
  }();
  return model;
}

/// Makes requests under one schema.
class Task {
 public:
  Task(const Model& model, std::string_view schema, TaskKind kind = TaskKind::generate,
       const base::SchemaSettings& settings = {})
      : requests_(model),
        schema_(std::string(schema), settings),
        prompt_builder_(schema_, {.kind = kind}) {}

  void check(const GenerationOptions& options) const { requests_.check(query("", options)); }
  [[nodiscard]] Request request(std::string_view text,
                                const GenerationOptions& options = {}) const {
    return requests_.build(query(text, options));
  }

 private:
  [[nodiscard]] Query query(std::string_view text, const GenerationOptions& options) const {
    return {.schema = schema_,
            .messages = prompt_builder_.messages(text),
            .source = text,
            .options = options};
  }

  mutable RequestBuilder requests_;
  base::Schema schema_;
  PromptBuilder prompt_builder_;
};

inline Tokenizer real_tokenizer(const std::string& name) {
  return Tokenizer::load(FERRULE_LLAMA_MODELS "/ggml-vocab-" + name + ".gguf");
}

inline std::string real_template(const std::string& name) {
  std::ostringstream source;
  source << std::ifstream(FERRULE_LLAMA_MODELS "/templates/" + name + ".jinja").rdbuf();
  return source.str();
}

inline std::string spelled(const Tokenizer& tokenizer, std::span<const TokenId> tokens) {
  std::string text;
  for (const TokenId token : tokens) text += tokenizer.spelling(token);
  return text;
}

/// Plays a model that wants to write `text`: it favours the longest token that starts it, and
/// otherwise a stop token or a quote.
inline std::vector<float> logits_favouring(std::string_view text, const Tokenizer& tokenizer) {
  const Vocabulary& vocabulary = tokenizer.vocabulary();
  std::vector<float> logits(vocabulary.size());
  for (TokenId id = 0; id < std::ssize(logits); ++id) {
    const std::string control = vocabulary.bytes(id).empty() ? tokenizer.spelling(id) : "";
    const std::string_view bytes = control.empty() ? vocabulary.bytes(id) : control;
    if (text.starts_with(bytes)) logits[id] = static_cast<float>(bytes.size());
    if (bytes == "\"") logits[id] += 0.25;
    if (vocabulary.is_stop(id)) logits[id] += 0.5;
  }
  return logits;
}

/// Plays a model that has `written` the start of some of `texts`, and prefers the earlier ones.
inline std::vector<float> logits_following(const std::vector<std::string>& texts,
                                           std::span<const TokenId> written,
                                           const Tokenizer& tokenizer) {
  const Vocabulary& vocabulary = tokenizer.vocabulary();
  const std::string start = spelled(tokenizer, written);
  std::vector<float> logits(vocabulary.size());
  for (std::size_t i = texts.size(); i-- > 0;) {
    if (!texts[i].starts_with(start)) continue;
    const std::string_view rest = std::string_view(texts[i]).substr(start.size());
    for (TokenId id = 0; id < std::ssize(logits); ++id) {
      const std::string_view bytes = vocabulary.bytes(id);
      if (bytes.empty() ? rest.empty() && vocabulary.is_stop(id) : rest.starts_with(bytes))
        logits[id] = static_cast<float>(100 * (texts.size() - i) + bytes.size());
    }
  }
  return logits;
}

}  // namespace ferrule::model
