#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>

#include "ferrule/vocabulary.h"
#include "model/errors.h"
#include "model/llama/chat_template.h"
#include "model/llama/tokenizer.h"

struct llama_adapter_lora;
struct llama_model;

namespace ferrule::model {

struct ModelOptions {
  /// A GGUF LoRA adapter, from `resolve_adapter`.
  std::optional<std::filesystem::path> adapter{};
  /// Lowers `Model::context_limit`.
  std::size_t max_context = SIZE_MAX;
};

/// A language model's weights, with its tokenizer and template. Copies are cheap. Thread-safe.
class Model {
 public:
  /// Loads a GGUF file, from `resolve_model`, onto the GPU if there is one. Throws ModelError.
  static Model load(const std::filesystem::path& file, const ModelOptions& options = {});

  /// The same weights with this adapter in place of any other. Throws ModelError, also if the
  /// adapter remembers another base model.
  [[nodiscard]] Model with_adapter(const std::filesystem::path& file) const;

  [[nodiscard]] const std::filesystem::path& file() const { return file_; }
  [[nodiscard]] const Tokenizer& tokenizer() const { return tokenizer_; }
  [[nodiscard]] const Vocabulary& vocabulary() const { return tokenizer_.vocabulary(); }
  [[nodiscard]] const ChatTemplate& chat_template() const { return chat_template_; }
  /// The most tokens in a prompt and its answer together.
  [[nodiscard]] std::size_t context_limit() const;

 private:
  friend class Context;
  Model(std::filesystem::path file, std::shared_ptr<llama_model> weights);

  std::filesystem::path file_;
  std::shared_ptr<llama_model> weights_;
  std::shared_ptr<llama_adapter_lora> adapter_;
  Tokenizer tokenizer_;
  ChatTemplate chat_template_;
  std::size_t max_context_ = SIZE_MAX;
};

}  // namespace ferrule::model
