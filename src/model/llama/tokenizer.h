#pragma once

#include <cstddef>
#include <filesystem>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ferrule/vocabulary.h"

struct llama_model;

namespace ferrule::model {

class SpecialTokens;

/// Text to tokens, as the model was trained to read them. Copies are cheap. Thread-safe.
class Tokenizer {
 public:
  /// Reads only the vocabulary of a GGUF file, which need not hold weights. Throws ModelError.
  static Tokenizer load(const std::filesystem::path& file);
  explicit Tokenizer(std::shared_ptr<llama_model> model);

  [[nodiscard]] const Vocabulary& vocabulary() const;
  [[nodiscard]] const SpecialTokens& special_tokens() const;

  /// The token that the model expects before any text, if it expects one.
  [[nodiscard]] std::optional<TokenId> start_token() const;

  /// A whole text with no special token in it, after the start token if the model expects one.
  [[nodiscard]] std::vector<TokenId> encode_plain(std::string_view text) const;

  /// A text that spells out its special tokens. A spelling that covers one of the ascending
  /// offsets in `guards` stays ordinary text.
  [[nodiscard]] std::vector<TokenId> encode_marked_up(std::string_view text,
                                                      std::span<const std::size_t> guards) const;

  /// Ordinary text that follows other text, so that SentencePiece puts no space before it.
  [[nodiscard]] std::vector<TokenId> encode_continuation(std::string_view text) const;
  /// The same, or nothing if the tokens would spell any other bytes.
  [[nodiscard]] std::vector<TokenId> encode_exactly(std::string_view text) const;

  /// The bytes of a token, or the spelling of a control token.
  [[nodiscard]] std::string spelling(TokenId token) const;
  /// The spellings that a template knows as `bos_token` and `eos_token`; empty if there is none.
  [[nodiscard]] std::string start_spelling() const;
  [[nodiscard]] std::string end_spelling() const;
  /// The model's Jinja source, if it has one.
  [[nodiscard]] std::optional<std::string> template_source() const;

 private:
  class State;
  std::shared_ptr<const State> state_;
};

}  // namespace ferrule::model
