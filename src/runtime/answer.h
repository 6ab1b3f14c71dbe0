#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <vector>

#include "ferrule/matcher.h"
#include "runtime/request.h"
#include "runtime/sampler.h"
#include "runtime/scaffold.h"
#include "runtime/tokenizer.h"
#include "runtime/writer.h"

namespace ferrule::runtime {

struct AnswerOptions {
  /// The most tokens in the prompt and the answer together.
  std::size_t context_limit = 0;
  bool feed_forced_text = true;
};

/// Writes one value or text that fits a constraint.
class Answer final : public Writer {
 public:
  /// Throws PromptError, BudgetError or std::invalid_argument if the request cannot be answered.
  Answer(Request request, Tokenizer tokenizer, const AnswerOptions& options);

  [[nodiscard]] std::span<const TokenId> tokens() const override { return tokens_; }
  [[nodiscard]] std::size_t tokens_left() const override;
  [[nodiscard]] bool is_finished() const override;
  [[nodiscard]] const Answer* open_value() const override;
  /// Adds the model's choice, and then whatever the schema forces.
  void advance(std::span<const float> logits) override;
  [[nodiscard]] Result take_result() override;

  [[nodiscard]] std::size_t prompt_size() const { return result_.prompt_tokens; }
  [[nodiscard]] std::span<const OutputToken> written() const { return result_.tokens; }

  /// For looking ahead. It has accepted the answer so far, if that is constrained.
  [[nodiscard]] Matcher fork_matcher() const { return matcher_->fork(); }
  /// The tokens to feed without asking the model, where `matcher` stands. It accepts none of them,
  /// and its budget may refuse one.
  [[nodiscard]] std::vector<TokenId> forced_after(Matcher& matcher) const;

 private:
  [[nodiscard]] bool is_constrained() const { return request_.decoding != Decoding::free; }
  void start_matcher(const ReasoningEnd& reasoning_end);
  bool try_opening_reasoning(TokenId favourite);
  void start_scaffold();
  bool add_scaffolding(std::span<const TokenId> tokens);
  void choose_freely(std::span<const float> logits);
  void choose(std::span<const float> logits, TokenId favourite);
  bool try_replacing(TokenId choice, std::span<const float> logits,
                     std::span<const TokenId> scaffolding);
  [[nodiscard]] std::optional<TokenProbabilities> weigh(TokenId token,
                                                        std::span<const float> logits) const;
  TokenId pick(std::span<const float> logits, TokenId favourite);
  void add_forced_tokens();
  void add_forced_stop();
  void record(OutputToken token);
  void split_text();

  Request request_;
  Tokenizer tokenizer_;
  AnswerOptions options_;
  Sampler sampler_;
  std::optional<Matcher> matcher_;
  /// Present while decoding key by key. Once the budget overrules it, the mask finishes alone.
  std::optional<Scaffold> scaffold_;
  /// Whether the model's first token has yet to say if it thinks.
  bool may_open_reasoning_ = false;
  ReasoningEnd reasoning_end_;
  std::size_t opening_tokens_ = 0;
  std::vector<TokenId> tokens_;
  std::vector<MaskWord> mask_;
  Result result_;
};

}  // namespace ferrule::runtime
