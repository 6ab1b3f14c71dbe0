#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "ferrule/matcher.h"
#include "model/decode/generator.h"
#include "model/decode/key_writer.h"
#include "model/decode/reasoning_start.h"
#include "model/decode/respeller.h"
#include "model/decode/sampler.h"
#include "model/llama/tokenizer.h"
#include "model/request.h"

namespace ferrule::model {

struct ValueOptions {
  /// The most tokens in the prompt and the answer together.
  std::size_t context_limit = 0;
  bool feed_forced_text = true;
};

/// Writes one value or text that fits a constraint.
class ValueGenerator final : public Generator {
 public:
  /// Throws PromptError, BudgetError or std::invalid_argument if the request cannot be answered.
  ValueGenerator(Request request, Tokenizer tokenizer, const ValueOptions& options);

  [[nodiscard]] std::span<const TokenId> tokens() const override { return tokens_; }
  [[nodiscard]] std::size_t tokens_left() const override;
  [[nodiscard]] bool is_finished() const override;
  [[nodiscard]] const ValueGenerator* open_value() const override;
  /// Adds the model's choice, and then whatever the schema forces. The tokens of a number or a date
  /// are held until it ends; see `Respeller`.
  void advance(std::span<const float> logits) override;
  [[nodiscard]] Result take_result() override;

  [[nodiscard]] std::size_t prompt_size() const { return result_.prompt_tokens; }
  [[nodiscard]] std::span<const OutputToken> written() const { return result_.tokens; }

  /// For looking ahead. It has accepted all the tokens of an `open_value`.
  [[nodiscard]] Matcher fork_matcher() const;
  /// The tokens to feed without asking the model, where `matcher` stands. It accepts none of them,
  /// and its budget may refuse one.
  [[nodiscard]] std::vector<TokenId> forced_after(Matcher& matcher) const;

 private:
  /// A token that the model wants, and all that it was chosen from.
  struct Choice {
    std::span<const float> logits;
    /// Holds `logits` once the choice outlives its batch.
    std::vector<float> kept_logits{};
    /// With no regard to the budget.
    std::vector<MaskWord> mask{};
    TokenId favourite = 0;
    TokenId token = 0;
    /// Absent if the schema or the budget refuses this token or one before it.
    std::optional<Matcher> after{};
  };

  [[nodiscard]] bool is_constrained() const { return request_.decoding != Decoding::free; }
  void start_matcher(const ReasoningEnd& reasoning_end);
  void choose_to_reason(std::span<const float> logits);
  void start_key_writer();
  bool add_structure(std::span<const TokenId> tokens);
  void choose_freely(std::span<const float> logits);
  void choose(std::span<const float> logits);
  void hold(std::span<const float> logits);
  [[nodiscard]] Verdict judge_held();
  void write_first_held();
  bool try_respelling(const Verdict& verdict);
  void write_respelled(OutputToken token);
  bool write(Choice& choice);
  bool try_replacing(TokenId token, const Choice& choice, std::span<const TokenId> structure);
  [[nodiscard]] std::optional<TokenProbabilities> weigh(TokenId token, const Choice& choice) const;
  TokenId draw(const Choice& choice, std::span<const MaskWord> mask);
  TokenId steer(TokenId wanted, const Choice& choice, std::span<const MaskWord> mask);
  void add_forced_tokens();
  void add_forced_stop();
  void record(OutputToken token);
  void split_text();

  Request request_;
  Tokenizer tokenizer_;
  ValueOptions options_;
  Sampler sampler_;
  std::optional<Matcher> matcher_;
  /// Present while decoding key by key. Once the budget overrules it, the mask finishes alone.
  std::optional<KeyWriter> key_writer_;
  /// Present for JSON.
  std::optional<Respeller> respeller_;
  /// Present while the model has yet to show if it thinks.
  std::optional<ReasoningStart> reasoning_start_;
  ReasoningEnd reasoning_end_;
  std::size_t opening_tokens_ = 0;
  std::vector<TokenId> tokens_;
  /// Those of `tokens_` that are not written yet.
  std::deque<Choice> held_;
  /// The rest of a respelled value, where nothing may be forced.
  std::deque<TokenId> dictated_;
  bool must_end_number_ = false;
  Result result_;
};

}  // namespace ferrule::model
