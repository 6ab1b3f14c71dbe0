// Free text is drawn here, and each constrained value is left to an `ValueGenerator` that gets the
// rest of the budget. No phase starts unless what it commits the turn to still fits, so a value or
// a call that has been named always ends valid. Nothing sent is taken back: where a call's tag may
// come, one drawn token tells whether the model wants it, and the rest of the tag is forced.

#include "model/decode/reply_generator.h"

#include <algorithm>
#include <limits>
#include <utility>

#include "base/text.h"
#include "model/chat/call_format.h"
#include "model/errors.h"
#include "model/llama/special_tokens.h"

namespace ferrule::chat {
namespace {

using model::OutputToken;
using Tokens = std::vector<TokenId>;

/// The most tokens of white space before the model shows whether it will call.
constexpr std::size_t max_blanks = 2;

std::optional<TokenId> special_token(const model::Tokenizer& tokenizer, std::string_view tag) {
  const auto candidates = tokenizer.special_tokens().starting_with(tag.front());
  const auto found = std::ranges::find(candidates, tag, &model::SpecialToken::spelling);
  return found != candidates.end() ? std::optional(found->id) : std::nullopt;
}

Tokens encode_tag(const model::Tokenizer& tokenizer, std::string_view before, std::string_view tag,
                  std::string_view after) {
  const std::optional<TokenId> special = special_token(tokenizer, tag);
  if (!special) return tokenizer.encode_continuation(std::string(before).append(tag).append(after));
  Tokens tokens = tokenizer.encode_continuation(before);
  tokens.push_back(*special);
  std::ranges::copy(tokenizer.encode_continuation(after), std::back_inserter(tokens));
  return tokens;
}

model::Sampling with_seed(model::Sampling sampling, std::uint64_t seed) {
  sampling.seed = seed;
  return sampling;
}

}  // namespace

ReplyGenerator::ReplyGenerator(model::Prompt prompt, ReplyOptions options,
                               model::Tokenizer tokenizer, std::size_t context_limit, Sink sink)
    : prompt_(std::move(prompt)),
      options_(std::move(options)),
      tokenizer_(std::move(tokenizer)),
      context_limit_(context_limit),
      sink_(std::move(sink)),
      seeds_(options_.sampling.seed ? *options_.sampling.seed : std::random_device{}()),
      sampler_(with_seed(options_.sampling, seeds_())),
      reasoning_end_(model::tokens_of(prompt_.reasoning_end, tokenizer_)) {
  if (prompt_.tokens.empty()) throw model::PromptError("the prompt is empty");
  result_.prompt_tokens = prompt_.tokens.size();
  set_budget();
  const std::size_t to_think =
      prompt_.reasoning_start.size() + (reserve_ > 0 ? reasoning_end_.size() + reserve_ : 0);
  if (!reasoning_end_.empty() && prompt_.reasoning_start.empty()) {
    begin_thinking();
  } else if (!reasoning_end_.empty() && to_think <= tokens_left()) {
    reasoning_start_.emplace(prompt_.reasoning_start, tokenizer_);
  } else {
    begin_reply();
  }
}

void ReplyGenerator::set_budget() {
  if (options_.call) shortest_call_ = options_.call->min_tokens();
  if (options_.content) shortest_content_ = options_.content->min_tokens();
  reserve_ = options_.must_call
                 ? opening_after(reasoning_end_.empty() ? "" : "\n\n").size() + shortest_call_
                 : shortest_content_;
  const bool must_think = reserve_ > 0 && prompt_.reasoning_start.empty();
  const std::size_t needed =
      std::max<std::size_t>(reserve_ + (must_think ? reasoning_end_.size() : 0), 1);
  if (result_.prompt_tokens + needed > context_limit_) {
    throw model::ContextError("the request is too long: " +
                              model::does_not_fit(result_.prompt_tokens, needed, context_limit_));
  }
  const std::size_t spare =
      model::default_spare_tokens + (reasoning_end_.empty() ? 0 : model::default_reasoning_tokens);
  const std::size_t wanted = options_.max_tokens.value_or(reserve_ > 0 ? needed + spare : SIZE_MAX);
  if (wanted < needed) throw BudgetError(wanted, needed);
  result_.max_tokens = std::min(wanted, context_limit_ - result_.prompt_tokens);
}

std::size_t ReplyGenerator::tokens_left() const {
  return result_.max_tokens - result_.tokens.size();
}

const model::ValueGenerator* ReplyGenerator::open_value() const {
  return phase_ == Phase::value ? value_->open_value() : nullptr;
}

std::span<const TokenId> ReplyGenerator::tokens() const {
  return phase_ == Phase::value ? value_->tokens() : prompt_.tokens;
}

void ReplyGenerator::advance(std::span<const float> logits) {
  model::favourite_of(logits);  // Refuses the output of a damaged model.
  if (phase_ == Phase::may_think) return choose_to_think(logits);
  const std::size_t before = tokens().size();
  while (phase_ != Phase::done && tokens().size() == before) {
    const Logits both{logits,
                      options_.steering.apply(logits, tokens(), result_.prompt_tokens, steered_)};
    if (phase_ == Phase::thinking) {
      think(both);
    } else if (phase_ == Phase::text) {
      write_text(both);
    } else if (phase_ == Phase::may_call) {
      choose_to_call(both);
    } else {
      return write_value(both);
    }
  }
}

void ReplyGenerator::choose_to_think(std::span<const float> logits) {
  using Finding = model::ReasoningStart::Finding;
  const TokenId favourite = model::favourite_of(
      options_.steering.apply(logits, tokens(), result_.prompt_tokens, steered_));
  const Finding finding =
      reasoning_start_->advance(favourite, logits, prompt_.tokens, tokens_left());
  if (finding == Finding::reasons) {
    force(prompt_.reasoning_start);
    begin_thinking();
  } else if (finding == Finding::replies) {
    begin_reply();
    if (tokens().size() == result_.prompt_tokens) advance(reasoning_start_->first_logits());
  }
}

void ReplyGenerator::begin_thinking() {
  phase_ = Phase::thinking;
  PassageOptions passage{.kind = Piece::Kind::reasoning, .trims_start = true};
  if (const auto* marker = std::get_if<std::string>(&prompt_.reasoning_end))
    passage.markers = {*marker};
  passage_.emplace(sink_, std::move(passage));
  limit_thinking();
}

void ReplyGenerator::think(const Logits& logits) {
  const TokenId token = sampler_.choose(logits.steered);
  if (tokenizer_.vocabulary().is_stop(token) || prompt_.reasoning_end == ReasoningEnd(token)) {
    if (reasoning_end_.size() <= tokens_left()) force(reasoning_end_);
    return end_thinking();
  }
  const std::string_view bytes = tokenizer_.vocabulary().bytes(token);
  const MarkerScanner::Scan scan = passage_->add(bytes);
  if (scan.unread == 0) {
    add({.id = token});
  } else {
    // What follows the marker has not been through the mask.
    const Tokens cut = tokenizer_.encode_continuation(bytes.substr(0, bytes.size() - scan.unread));
    force(std::span(cut).first(std::min(cut.size(), tokens_left() - reserve_)));
  }
  scan.marker ? end_thinking() : limit_thinking();
}

void ReplyGenerator::limit_thinking() {
  const std::size_t to_finish = reasoning_end_.size() + reserve_;
  // The shortest value says nothing, so a value keeps a share of the budget.
  const std::size_t share = std::min(result_.max_tokens / 4, model::default_spare_tokens);
  const bool is_out_of_room = tokens_left() <= (reserve_ > 0 ? to_finish + share : 0);
  if (!is_out_of_room && result_.tokens.size() < options_.max_reasoning_tokens) return;
  if (is_out_of_room) cut_short();
  force(std::span(reasoning_end_).first(std::min(reasoning_end_.size(), tokens_left())));
  end_thinking();
}

void ReplyGenerator::end_thinking() {
  passage_->close();
  result_.reasoning_tokens = result_.tokens.size();
  begin_reply();
}

void ReplyGenerator::begin_reply() {
  const bool has_reasoned = phase_ == Phase::thinking;
  if (const Tokens& start = prompt_.reasoning_start;
      start.size() == 1 && tokenizer_.special_tokens().contains(start.front())) {
    // Reasoning that a draw opened later would be taken for content.
    options_.steering.bias[start.front()] = -std::numeric_limits<float>::infinity();
  }
  const bool is_exact = options_.content && !options_.content->is_json();
  PassageOptions passage{.markers = options_.stops, .trims_start = has_reasoned && !is_exact};
  if (options_.content) passage.markers.clear();
  if (options_.call && !options_.content) passage.markers.emplace_back(call_opening);
  passage_.emplace(sink_, std::move(passage));

  if (options_.must_call) {
    try_calling(opening_after(has_reasoned ? "\n\n" : ""));
  } else if (options_.content && options_.call) {
    phase_ = Phase::may_call;
  } else if (options_.content) {
    begin_value(*options_.content);
  } else {
    phase_ = tokens_left() > 0 ? Phase::text : Phase::done;
    if (is_finished()) cut_short();
  }
}

void ReplyGenerator::write_text(const Logits& logits) {
  const OutputToken token{.id = sampler_.choose(logits.steered)};
  if (options_.call && token.id == special_token(tokenizer_, call_opening)) {
    passage_->close_unless_blank();
    return try_calling(opening_after(""));
  }
  const std::string_view bytes = tokenizer_.vocabulary().bytes(token.id);
  const bool is_stop =
      tokenizer_.vocabulary().is_stop(token.id) ||
      (bytes.empty() && std::ranges::count(options_.stops, tokenizer_.spelling(token.id)) > 0);
  const auto scan = is_stop ? MarkerScanner::Scan{} : passage_->add(bytes, note(token, logits.raw));
  if (scan.marker == options_.stops.size()) {
    passage_->close_unless_blank();
    const std::string end_of_tag(bytes.substr(0, bytes.size() - scan.unread));
    return try_calling(tokenizer_.encode_continuation(end_of_tag + "\n"));
  }
  add(token);
  if (!is_stop && !scan.marker) {
    if (tokens_left() > 0) return;
    cut_short();
  }
  passage_->close();
  phase_ = Phase::done;
}

void ReplyGenerator::choose_to_call(const Logits& logits) {
  const TokenId token = sampler_.choose(logits.steered);
  const std::string spelling = tokenizer_.spelling(token);
  const std::string_view visible = base::trim(spelling);
  const std::size_t owed = call_reader_ ? 0 : shortest_content_;
  const bool is_stop = tokenizer_.vocabulary().is_stop(token);
  if (visible.empty() && !is_stop && blanks_++ < max_blanks) {
    if (tokens_left() > owed + 1) return add({.id = token});
    // A further call may have been on its way.
    if (call_reader_) cut_short();
  }
  if (!visible.empty() &&
      (call_opening.starts_with(visible) || visible.starts_with(call_opening))) {
    const Tokens opening = opening_after("");
    if (call_reader_ || opening.size() + shortest_call_ <= tokens_left())
      return try_calling(opening);
    cut_short();
  }
  if (call_reader_) {
    phase_ = Phase::done;
  } else {
    begin_value(*options_.content);
  }
}

void ReplyGenerator::try_calling(std::span<const TokenId> opening) {
  if (opening.size() + shortest_call_ > tokens_left()) {
    cut_short();
    phase_ = Phase::done;
    return;
  }
  force(opening);
  call_reader_.emplace(sink_);
  begin_value(*options_.call);
}

void ReplyGenerator::begin_value(const Constraint& constraint) {
  phase_ = Phase::value;
  value_.emplace(model::Request{.prompt = {.tokens = prompt_.tokens},
                                .constraint = constraint,
                                .options = {.max_tokens = tokens_left(),
                                            .sampling = with_seed(options_.sampling, seeds_())},
                                .source = options_.source},
                 tokenizer_,
                 model::ValueOptions{.context_limit = context_limit_,
                                     .feed_forced_text = call_reader_ || !options_.logprobs});
  follow_value(0);
}

void ReplyGenerator::write_value(const Logits& logits) {
  if (options_.logprobs || options_.trace)
    held_logits_[tokens().size()].assign(logits.raw.begin(), logits.raw.end());
  const std::size_t written = value_->written().size();
  value_->advance(logits.steered);
  follow_value(written);
  held_logits_.erase(held_logits_.begin(), held_logits_.lower_bound(prompt_.tokens.size()));
}

void ReplyGenerator::follow_value(std::size_t from) {
  for (const OutputToken& token : value_->written().subspan(from)) {
    const std::string_view bytes = tokenizer_.vocabulary().bytes(token.id);
    if (tokenizer_.vocabulary().is_stop(token.id)) {
      // A call's closing tag takes its place.
      if (!call_reader_) add(token);
      continue;
    }
    add(token);
    if (budget_picks_the_tool(token)) {
      cut_short();
      phase_ = Phase::done;
      return;
    }
    if (call_reader_) {
      call_reader_->add(bytes);
    } else {
      passage_->add(bytes, note(token, held_logits_[prompt_.tokens.size() - 1]));
    }
  }
  if (value_->is_finished()) end_value();
}

bool ReplyGenerator::budget_picks_the_tool(const OutputToken& token) const {
  const std::string_view bytes = tokenizer_.vocabulary().bytes(token.id);
  return call_reader_ && options_.has_several_tools && token.overruled &&
         token.place.pointer == "/name" &&
         bytes.find_first_not_of(" \t\r\n\":") != std::string_view::npos;
}

void ReplyGenerator::end_value() {
  const model::Result value = value_->take_result();
  std::ranges::copy(value.cut_short, std::back_inserter(result_.cut_short));
  std::ranges::copy(value.bounds_reached, std::back_inserter(result_.bounds_reached));
  std::ranges::copy(value.altered, std::back_inserter(result_.altered));
  phase_ = Phase::done;
  if (!call_reader_) return passage_->close();
  if (!options_.parallel_calls || !result_.cut_short.empty()) return;
  const Tokens closing = encode_tag(tokenizer_, "\n", call_closing, "");
  // With no room to ask, there may have been more calls.
  if (closing.size() >= tokens_left()) return cut_short();
  force(closing);
  blanks_ = 0;
  phase_ = Phase::may_call;
}

void ReplyGenerator::add(OutputToken token) {
  prompt_.tokens.push_back(token.id);
  result_.tokens.push_back(std::move(token));
}

void ReplyGenerator::force(std::span<const TokenId> tokens) {
  for (const TokenId token : tokens) add({.id = token, .forced = true});
}

Tokens ReplyGenerator::opening_after(std::string_view before) const {
  return encode_tag(tokenizer_, before, call_opening, "\n");
}

std::optional<TokenNote> ReplyGenerator::note(const OutputToken& token,
                                              std::span<const float> logits) const {
  if (!options_.logprobs && !options_.trace) return std::nullopt;
  return note_token(token, logits, options_.logprobs.value_or(0), tokenizer_);
}

}  // namespace ferrule::chat
