#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "ferrule/constraint.h"
#include "model/chat/call_reader.h"
#include "model/chat/passage.h"
#include "model/chat/steering.h"
#include "model/decode/generator.h"
#include "model/decode/loops.h"
#include "model/decode/reasoning.h"
#include "model/decode/value_writer.h"

namespace ferrule::model {

struct ReplyOptions {
  /// Without it, the content is free text.
  std::optional<Constraint> content{};
  Decoding decoding = Decoding::mask;
  /// The content's. Only `key_by_key` needs it.
  std::optional<base::Schema> schema{};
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

  /// Unless there must be a value or a call, the default budget is the room that the prompt leaves.
  GenerationOptions generation{};
  std::size_t max_reasoning_tokens = SIZE_MAX;
  chat::Steering steering{};
  bool feed_forced_text = true;

  /// Notes each token of the content, with this many of the likeliest. Nothing is then forced,
  /// since a forced token has no probability.
  std::optional<std::size_t> logprobs{};
  /// Notes each token of the content, and changes nothing.
  bool trace = false;
};

/// A model's reply to any request: reasoning, then content, tool calls or both, within one budget.
/// Its result is `cut_short` if the budget ended anything. The result's other pointers are those of
/// the content, or of a call with its name and arguments.
class ReplyGenerator final : public Generator {
 public:
  /// Sends the reply to `sink` as it is written. Without one, the content is the result's text.
  /// Throws PromptError, or BudgetError if a value that must be written would not fit.
  ReplyGenerator(Prompt prompt, ReplyOptions options, Tokenizer tokenizer,
                 std::size_t context_limit, chat::Sink sink = {});
  ReplyGenerator(Request request, Tokenizer tokenizer, std::size_t context_limit,
                 bool feed_forced_text = true);
  // Its parts refer to one another.
  ReplyGenerator(const ReplyGenerator&) = delete;
  ReplyGenerator& operator=(const ReplyGenerator&) = delete;

  [[nodiscard]] std::span<const TokenId> tokens() const override { return transcript_.tokens; }
  [[nodiscard]] std::size_t tokens_left() const override { return transcript_.tokens_left(); }
  [[nodiscard]] bool is_finished() const override { return phase_ == Phase::done; }
  [[nodiscard]] const ValueWriter* open_value() const override;
  void advance(std::span<const float> logits) override;
  [[nodiscard]] Result take_result() override;

 private:
  enum class Phase : std::uint8_t {
    reasoning,
    text,
    /// A call may start here. If none does, the content's value does, or else the reply ends.
    may_call,
    value,
    done,
  };
  struct Logits {
    std::span<const float> raw;
    std::span<const float> steered;
  };

  [[nodiscard]] std::size_t budget(bool thinks) const;
  void begin();
  void step(std::span<const float> logits);
  void decide_to_think(const Logits& logits);
  void begin_reply();
  void write_text(const Logits& logits);
  void choose_to_call(const Logits& logits);
  void try_calling(std::span<const TokenId> opening);
  void begin_value(const Constraint& constraint);
  void write_value(const Logits& logits);
  void follow_value(std::size_t from);
  [[nodiscard]] bool budget_picks_the_tool(const OutputToken& token) const;
  void end_value();
  void end_cut_short();

  [[nodiscard]] std::vector<TokenId> opening_after(std::string_view before) const;
  [[nodiscard]] std::optional<chat::TokenNote> note(const OutputToken& token,
                                                    std::span<const float> logits) const;

  Transcript transcript_;
  /// Its tokens are in the transcript.
  Prompt prompt_;
  ReplyOptions options_;
  Tokenizer tokenizer_;
  std::size_t context_limit_;
  chat::Sink sink_;
  Sampler sampler_;
  std::optional<LoopEscape> loop_escape_;
  std::vector<float> steered_;

  Phase phase_ = Phase::reasoning;
  /// The fewest tokens in which the reply can be written, after any reasoning.
  std::size_t reserve_ = 0;
  std::size_t shortest_call_ = 0;
  std::size_t shortest_content_ = 0;
  std::size_t blanks_ = 0;
  std::optional<Reasoning> reasoning_;
  std::optional<chat::Passage> passage_;
  std::optional<ValueWriter> value_;
  /// The logits of held tokens, by their places in the result.
  std::map<std::size_t, std::vector<float>> held_logits_;
  /// Present from the first call on.
  std::optional<chat::CallReader> call_reader_;
};

}  // namespace ferrule::model
