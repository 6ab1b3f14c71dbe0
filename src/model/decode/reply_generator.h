#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <random>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ferrule/constraint.h"
#include "model/chat/call_reader.h"
#include "model/chat/passage.h"
#include "model/chat/steering.h"
#include "model/decode/generator.h"
#include "model/decode/value_writer.h"

namespace ferrule::chat {

struct ReplyOptions {
  /// Without it, the content is free text.
  std::optional<Constraint> content{};
  /// From `call_schema`. Without it, there are no calls.
  std::optional<Constraint> call{};
  bool must_call = false;
  bool parallel_calls = true;
  /// A call is then dropped if the budget, and not the model, would choose the tool.
  bool has_several_tools = false;
  /// They end free text, and are no part of it.
  std::vector<std::string> stops{};
  /// What the conversation says, which values may come from.
  std::string source{};

  /// The default is the room that the prompt leaves or, if there must be a value,
  /// `ValueGenerator`'s.
  std::optional<std::size_t> max_tokens{};
  std::size_t max_reasoning_tokens = SIZE_MAX;
  model::Sampling sampling{};
  Steering steering{};

  /// Notes each token of the content, with this many of the likeliest. Nothing is then forced,
  /// since a forced token has no probability.
  std::optional<std::size_t> logprobs{};
  /// Notes each token of the content, and changes nothing.
  bool trace = false;
};

/// A model's turn in a conversation: reasoning, then content, tool calls or both. Its result has
/// no text, which goes to the sink instead, and is `cut_short` if the budget ended anything. Its
/// other pointers are those of the content, or of a call with its name and arguments.
class ReplyGenerator final : public model::Generator {
 public:
  /// Throws PromptError, or BudgetError if a value that must be written would not fit.
  ReplyGenerator(model::Prompt prompt, ReplyOptions options, model::Tokenizer tokenizer,
                 std::size_t context_limit, Sink sink);

  [[nodiscard]] std::span<const TokenId> tokens() const override;
  [[nodiscard]] std::size_t tokens_left() const override;
  [[nodiscard]] bool is_finished() const override { return phase_ == Phase::done; }
  [[nodiscard]] const model::ValueGenerator* open_value() const override;
  void advance(std::span<const float> logits) override;
  [[nodiscard]] model::Result take_result() override { return std::move(result_); }

 private:
  enum class Phase : std::uint8_t {
    may_think,
    thinking,
    text,
    /// A call may start here. If none does, the content's value does, or else the turn ends.
    may_call,
    value,
    done,
  };
  struct Logits {
    std::span<const float> raw;
    std::span<const float> steered;
  };

  void set_budget();
  void choose_to_think(std::span<const float> logits);
  void begin_thinking();
  void think(const Logits& logits);
  void limit_thinking();
  void end_thinking();
  void begin_reply();
  void write_text(const Logits& logits);
  void choose_to_call(const Logits& logits);
  void try_calling(std::span<const TokenId> opening);
  void begin_value(const Constraint& constraint);
  void write_value(const Logits& logits);
  void follow_value(std::size_t from);
  [[nodiscard]] bool budget_picks_the_tool(const model::OutputToken& token) const;
  void end_value();

  void add(model::OutputToken token);
  void force(std::span<const TokenId> tokens);
  void cut_short() { result_.cut_short.emplace_back(); }
  [[nodiscard]] std::vector<TokenId> opening_after(std::string_view before) const;
  [[nodiscard]] std::optional<TokenNote> note(const model::OutputToken& token,
                                              std::span<const float> logits) const;

  /// Its tokens grow with the reply.
  model::Prompt prompt_;
  ReplyOptions options_;
  model::Tokenizer tokenizer_;
  std::size_t context_limit_;
  Sink sink_;
  std::mt19937_64 seeds_;
  model::Sampler sampler_;
  std::vector<float> steered_;

  Phase phase_ = Phase::may_think;
  /// The fewest tokens in which the reply can be written, after any reasoning.
  std::size_t reserve_ = 0;
  std::size_t shortest_call_ = 0;
  std::size_t shortest_content_ = 0;
  std::vector<TokenId> reasoning_end_;
  std::size_t blanks_ = 0;
  std::optional<Passage> passage_;
  std::optional<model::ReasoningStart> reasoning_start_;
  std::optional<model::ValueGenerator> value_;
  /// For notes: the logits of the tokens that the value holds, by their places among `tokens`.
  std::map<std::size_t, std::vector<float>> held_logits_;
  /// Present from the first call on.
  std::optional<CallReader> call_reader_;
  model::Result result_;
};

}  // namespace ferrule::chat
