#include "model/decode/reasoning.h"

#include <algorithm>
#include <span>
#include <string>

#include "model/llama/special_tokens.h"
#include "support/white_space.h"

namespace ferrule::model {

Reasoning::Reasoning(const Prompt& prompt, const ReasoningLimits& limits,
                     const Tokenizer& tokenizer, Transcript& transcript, const chat::Sink& sink)
    : marker_(prompt.reasoning_end),
      opening_(prompt.reasoning_start),
      closing_(tokens_of(marker_, tokenizer)),
      limits_(limits),
      tokenizer_(tokenizer),
      transcript_(transcript),
      sink_(sink) {
  if (closing_.empty()) return;
  const std::size_t to_reply = limits_.reserve > 0 ? closing_.size() + limits_.reserve : 0;
  if (opening_.empty()) {
    begin();
  } else if (opening_.size() + to_reply <= transcript_.tokens_left()) {
    phase_ = Phase::undecided;
  }
}

/// A marker of several tokens counts only when it is whole, since a reply too may start with the
/// `<` of `<think>`. It is compared by text, since a model may join its end to a line break.
void Reasoning::decide(TokenId favourite) {
  const auto spelled = [&](std::span<const TokenId> tokens) {
    std::string text;
    for (const TokenId token : tokens) text += tokenizer_.spelling(token);
    return text;
  };
  transcript_.tokens.push_back(favourite);
  const auto held = std::span(transcript_.tokens).subspan(transcript_.result.prompt_tokens);
  const bool may_open =
      held.front() == opening_.front() || !tokenizer_.special_tokens().contains(opening_.front());
  const std::string text = spelled(held);
  const std::string opening = spelled(opening_);
  const bool opens = may_open && support::trim(text).starts_with(support::trim(opening));
  if (may_open && !opens && opening.starts_with(text) && held.size() < transcript_.tokens_left())
    return;
  transcript_.keep(0);
  phase_ = Phase::over;
  if (opens) begin();
}

void Reasoning::begin() {
  phase_ = Phase::thinking;
  transcript_.result.max_tokens = limits_.budget;
  transcript_.force(opening_);
  chat::PassageOptions passage{.kind = chat::Piece::Kind::reasoning, .trims_start = true};
  if (const auto* text = std::get_if<std::string>(&marker_)) passage.markers = {*text};
  passage_.emplace(sink_, std::move(passage));
  keep_to_limits();
}

void Reasoning::think(TokenId token) {
  if (tokenizer_.vocabulary().is_stop(token) || marker_ == ReasoningEnd(token)) {
    if (closing_.size() <= transcript_.tokens_left()) transcript_.force(closing_);
    return end();
  }
  const std::string_view bytes = tokenizer_.vocabulary().bytes(token);
  const chat::MarkerScanner::Scan scan = passage_->add(bytes);
  if (scan.unread == 0) {
    transcript_.add({.id = token});
  } else {
    // What follows the marker has not been through the mask.
    const auto cut = tokenizer_.encode_continuation(bytes.substr(0, bytes.size() - scan.unread));
    const std::size_t room = transcript_.tokens_left() - limits_.reserve;
    transcript_.force(std::span(cut).first(std::min(cut.size(), room)));
  }
  scan.marker ? end() : keep_to_limits();
}

void Reasoning::keep_to_limits() {
  const std::size_t left = transcript_.tokens_left();
  if (transcript_.result.tokens.size() < limits_.max_tokens) {
    // The shortest value says nothing, so a value keeps a share of the budget.
    const std::size_t share = std::min(limits_.budget / 4, default_spare_tokens);
    if (left > (limits_.reserve > 0 ? closing_.size() + limits_.reserve + share : 0)) return;
    transcript_.cut_short();
  }
  transcript_.force(std::span(closing_).first(std::min(closing_.size(), left)));
  end();
}

void Reasoning::end() {
  passage_->close();
  transcript_.result.reasoning_tokens = transcript_.result.tokens.size();
  phase_ = Phase::over;
}

}  // namespace ferrule::model
