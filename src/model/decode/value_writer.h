#pragma once

#include <cstddef>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "ferrule/matcher.h"
#include "model/decode/key_writer.h"
#include "model/decode/list_watch.h"
#include "model/decode/respeller.h"
#include "model/decode/sampler.h"
#include "model/decode/transcript.h"
#include "model/llama/tokenizer.h"
#include "model/request.h"

namespace ferrule::model {

struct ValueOptions {
  /// Present to decode key by key.
  std::optional<base::Schema> schema{};
  /// The text that the value may come from.
  std::string source{};
  /// The most tokens in the transcript, with those that are held.
  std::size_t context_limit = 0;
  bool feed_forced_text = true;
  bool probabilities = false;
  SurplusTest is_surplus{};
};

/// Adds one value or text that fits a constraint to a transcript, in the rest of its budget.
class ValueWriter {
 public:
  /// The references, but for `constraint`, must outlive it.
  ValueWriter(const Constraint& constraint, ValueOptions options, const Tokenizer& tokenizer,
              Sampler& sampler, Transcript& transcript);

  /// Adds the model's choice, and then whatever the schema forces. The tokens of a number or a date
  /// are held until it ends; see `Respeller`.
  void advance(std::span<const float> logits);
  [[nodiscard]] bool is_finished() const { return matcher_->is_stopped(); }

  [[nodiscard]] std::span<const TokenId> tokens() const { return transcript_.tokens; }
  /// How many of `tokens` come before the value.
  [[nodiscard]] std::size_t start() const { return start_; }

  /// Whether the value goes on, and the constraint allows all that is held.
  [[nodiscard]] bool is_open() const;
  /// For looking ahead in an open value. It has accepted all the `tokens`.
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

  bool add_structure(std::span<const TokenId> tokens);
  void choose(std::span<const float> logits);
  void hold(std::span<const float> logits);
  [[nodiscard]] Verdict judge_held();
  void write_first_held();
  [[nodiscard]] bool accepts(std::span<const TokenId> tokens) const;
  bool try_respelling(const Verdict& verdict);
  void write_respelled(OutputToken token);
  bool write(Choice& choice);
  bool try_ending_loop(const Choice& choice);
  bool try_replacing(TokenId token, const Choice& choice, std::span<const TokenId> structure);
  [[nodiscard]] std::optional<TokenProbabilities> weigh(TokenId token, const Choice& choice) const;
  TokenId draw(const Choice& choice, std::span<const MaskWord> mask);
  TokenId steer(TokenId wanted, const Choice& choice, std::span<const MaskWord> mask);
  void add_forced_tokens();
  void add_forced_stop();
  void record(OutputToken token);

  ValueOptions options_;
  const Tokenizer& tokenizer_;
  Sampler& sampler_;
  Transcript& transcript_;
  std::size_t start_;
  std::optional<Matcher> matcher_;
  /// Present while decoding key by key. Once the budget overrules it, the mask finishes alone.
  std::optional<KeyWriter> key_writer_;
  /// Present for JSON.
  std::optional<Respeller> respeller_;
  std::optional<ListWatch> lists_;
  /// Those of the transcript's tokens that are not written yet.
  std::deque<Choice> held_;
  /// The rest of a respelled value, where nothing may be forced.
  std::deque<TokenId> dictated_;
  bool must_end_number_ = false;
};

}  // namespace ferrule::model
