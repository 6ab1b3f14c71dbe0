// Free text is drawn here, and each constrained value is left to a `ValueWriter` that gets the
// rest of the budget. No phase starts unless what it commits the reply to still fits, so a value or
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

namespace ferrule::model {
namespace {

using chat::call_opening;
using Tokens = std::vector<TokenId>;

/// The most tokens of white space before the model shows whether it will call.
constexpr std::size_t max_blanks = 2;

std::optional<TokenId> special_token(const Tokenizer& tokenizer, std::string_view tag) {
  const auto candidates = tokenizer.special_tokens().starting_with(tag.front());
  const auto found = std::ranges::find(candidates, tag, &SpecialToken::spelling);
  return found != candidates.end() ? std::optional(found->id) : std::nullopt;
}

Tokens encode_tag(const Tokenizer& tokenizer, std::string_view before, std::string_view tag,
                  std::string_view after) {
  const std::optional<TokenId> special = special_token(tokenizer, tag);
  if (!special) return tokenizer.encode_continuation(std::string(before).append(tag).append(after));
  Tokens tokens = tokenizer.encode_continuation(before);
  tokens.push_back(*special);
  std::ranges::copy(tokenizer.encode_continuation(after), std::back_inserter(tokens));
  return tokens;
}

}  // namespace

ReplyGenerator::ReplyGenerator(Prompt prompt, ReplyOptions options, Tokenizer tokenizer,
                               std::size_t context_limit, chat::Sink sink)
    : transcript_{.tokens = std::exchange(prompt.tokens, {})},
      prompt_(std::move(prompt)),
      options_(std::move(options)),
      tokenizer_(std::move(tokenizer)),
      context_limit_(context_limit),
      sink_(std::move(sink)),
      sampler_(options_.generation.sampling) {
  const auto is_known = [&](TokenId token) {
    return token >= 0 && std::cmp_less(token, tokenizer_.vocabulary().size());
  };
  if (tokens().empty() || !std::ranges::all_of(tokens(), is_known))
    throw PromptError("a prompt needs at least one token, and only this model's");
  transcript_.result.prompt_tokens = tokens().size();
  if (!sink_) {
    sink_ = [this](const chat::Piece& piece) {
      if (piece.kind == chat::Piece::Kind::content) transcript_.result.text += piece.text;
    };
    // Only a reply that has not been sent can start again.
    if (options_.generation.escapes_loops && !options_.generation.max_tokens)
      loop_escape_.emplace(options_.generation.sampling);
  }
  if (options_.decoding == Decoding::key_by_key) {
    options_.max_reasoning_tokens = 0;
    if (!prompt_.reasoning_start.empty()) prompt_ = {};
  }
  if (options_.call) shortest_call_ = options_.call->min_tokens();
  if (options_.content) shortest_content_ = options_.content->min_tokens();
  const bool may_think = prompt_.reasoning_end != ReasoningEnd{};
  reserve_ = options_.must_call ? opening_after(may_think ? "\n\n" : "").size() + shortest_call_
                                : shortest_content_;
  begin();
}

ReplyGenerator::ReplyGenerator(Request request, Tokenizer tokenizer, std::size_t context_limit,
                               bool feed_forced_text)
    : ReplyGenerator(std::move(request.prompt),
                     {.content = std::move(request.constraint),
                      .decoding = request.decoding,
                      .schema = std::move(request.schema),
                      .source = std::move(request.source),
                      .generation = request.options,
                      .feed_forced_text = feed_forced_text},
                     std::move(tokenizer), context_limit) {}

std::size_t ReplyGenerator::budget(bool thinks) const {
  const std::size_t prompt = transcript_.result.prompt_tokens;
  const std::size_t needed =
      reserve_ > 0 ? skip_reasoning(prompt_, tokenizer_).size() + reserve_ : 1;
  if (prompt + needed > context_limit_)
    throw ContextError("the text is too long: " + does_not_fit(prompt, needed, context_limit_));
  const std::size_t spare = default_spare_tokens + (thinks ? default_reasoning_tokens : 0);
  const std::size_t wanted =
      options_.generation.max_tokens.value_or(reserve_ > 0 ? needed + spare : SIZE_MAX);
  if (wanted < needed) throw BudgetError(wanted, needed);
  return std::min(wanted, context_limit_ - prompt);
}

void ReplyGenerator::begin() {
  phase_ = Phase::reasoning;
  transcript_.result = {.prompt_tokens = transcript_.result.prompt_tokens,
                        .max_tokens = budget(/*thinks=*/false)};
  transcript_.keep(0);
  const ReasoningLimits limits{.reserve = reserve_,
                               .max_tokens = options_.max_reasoning_tokens,
                               .budget = budget(/*thinks=*/true)};
  if (reasoning_.emplace(prompt_, limits, tokenizer_, transcript_, sink_).is_over()) begin_reply();
}

const ValueWriter* ReplyGenerator::open_value() const {
  return phase_ == Phase::value && value_->is_open() ? &*value_ : nullptr;
}

void ReplyGenerator::advance(std::span<const float> logits) {
  step(logits);
  if (!is_finished() || !loop_escape_) return;
  if (const std::optional<Sampling> sampling = loop_escape_->next_try(transcript_.result)) {
    sampler_ = Sampler(*sampling);
    begin();
  }
}

Result ReplyGenerator::take_result() {
  Result& result = transcript_.result;
  if (options_.content && options_.content->is_json()) result.text = base::trim(result.text);
  return std::move(result);
}

void ReplyGenerator::step(std::span<const float> logits) {
  // A phase may end with no token, and leave the same logits to the next.
  for (const std::size_t before = tokens().size(); !is_finished() && tokens().size() == before;) {
    const Logits both{logits, options_.steering.apply(logits, tokens(),
                                                      transcript_.result.prompt_tokens, steered_)};
    if (phase_ == Phase::value) return write_value(both);
    if (reasoning_->is_undecided()) return decide_to_think(both);
    favourite_of(logits);  // Refuses the output of a damaged model.
    if (phase_ == Phase::reasoning) {
      reasoning_->think(sampler_.choose(both.steered));
      if (reasoning_->is_over()) begin_reply();
    } else if (phase_ == Phase::text) {
      write_text(both);
    } else {
      choose_to_call(both);
    }
  }
}

void ReplyGenerator::decide_to_think(const Logits& logits) {
  held_logits_.try_emplace(0, logits.raw.begin(), logits.raw.end());
  reasoning_->decide(favourite_of(logits.steered));
  if (reasoning_->is_undecided()) return;
  const std::vector<float> first_logits = std::move(held_logits_.extract(0).mapped());
  if (reasoning_->is_over()) begin_reply();
  if (transcript_.result.tokens.empty()) step(first_logits);
}

void ReplyGenerator::begin_reply() {
  const bool has_reasoned = reasoning_->has_begun();
  const bool is_free = !options_.content || options_.decoding == Decoding::free;
  if (const Tokens& start = prompt_.reasoning_start;
      is_free && start.size() == 1 && tokenizer_.special_tokens().contains(start.front())) {
    // Reasoning that a draw opened later would be taken for content.
    options_.steering.bias[start.front()] = -std::numeric_limits<float>::infinity();
  }
  const bool is_exact = options_.content && !options_.content->is_json();
  chat::PassageOptions passage{.markers = options_.stops, .trims_start = has_reasoned && !is_exact};
  if (options_.content) passage.markers.clear();
  if (options_.call && !options_.content) passage.markers.emplace_back(call_opening);
  passage_.emplace(sink_, std::move(passage));

  if (options_.must_call) {
    try_calling(opening_after(has_reasoned ? "\n\n" : ""));
  } else if (!is_free && options_.call) {
    phase_ = Phase::may_call;
  } else if (!is_free) {
    begin_value(*options_.content);
  } else {
    phase_ = Phase::text;
    if (tokens_left() == 0) end_cut_short();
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
  const auto scan =
      is_stop ? chat::MarkerScanner::Scan{} : passage_->add(bytes, note(token, logits.raw));
  if (scan.marker == options_.stops.size()) {
    passage_->close_unless_blank();
    const std::string end_of_tag(bytes.substr(0, bytes.size() - scan.unread));
    return try_calling(tokenizer_.encode_continuation(end_of_tag + "\n"));
  }
  transcript_.add(token);
  if (!is_stop && !scan.marker) {
    if (tokens_left() > 0) return;
    transcript_.cut_short();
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
    if (tokens_left() > owed + 1) return transcript_.add({.id = token});
    // A further call may have been on its way.
    if (call_reader_) transcript_.cut_short();
  }
  if (!visible.empty() &&
      (call_opening.starts_with(visible) || visible.starts_with(call_opening))) {
    const Tokens opening = opening_after("");
    if (call_reader_ || opening.size() + shortest_call_ <= tokens_left())
      return try_calling(opening);
    transcript_.cut_short();
  }
  if (call_reader_) {
    phase_ = Phase::done;
  } else {
    begin_value(*options_.content);
  }
}

void ReplyGenerator::try_calling(std::span<const TokenId> opening) {
  if (opening.size() + shortest_call_ > tokens_left()) return end_cut_short();
  transcript_.force(opening);
  call_reader_.emplace(sink_);
  begin_value(*options_.call);
}

void ReplyGenerator::begin_value(const Constraint& constraint) {
  phase_ = Phase::value;
  const std::size_t written = transcript_.result.tokens.size();
  value_.emplace(
      constraint,
      ValueOptions{
          .schema = options_.decoding == Decoding::key_by_key ? options_.schema : std::nullopt,
          .source = options_.source,
          .context_limit = context_limit_,
          .feed_forced_text = options_.feed_forced_text && (call_reader_ || !options_.logprobs),
          .probabilities = options_.generation.probabilities,
          .is_surplus = options_.generation.is_surplus},
      tokenizer_, sampler_, transcript_);
  follow_value(written);
}

void ReplyGenerator::write_value(const Logits& logits) {
  const Result& result = transcript_.result;
  if (options_.logprobs || options_.trace) {
    held_logits_[tokens().size() - result.prompt_tokens].assign(logits.raw.begin(),
                                                                logits.raw.end());
  }
  const std::size_t written = result.tokens.size();
  value_->advance(logits.steered);
  follow_value(written);
  held_logits_.erase(held_logits_.begin(), held_logits_.lower_bound(result.tokens.size()));
}

/// Passes on the result's tokens from that place.
void ReplyGenerator::follow_value(std::size_t from) {
  const std::vector<OutputToken>& written = transcript_.result.tokens;
  for (std::size_t i = from; i < written.size(); ++i) {
    const std::string_view bytes = tokenizer_.vocabulary().bytes(written[i].id);
    if (tokenizer_.vocabulary().is_stop(written[i].id)) {
      // A call's closing tag takes its place.
      if (call_reader_) transcript_.keep(i);
    } else if (budget_picks_the_tool(written[i])) {
      transcript_.keep(i + 1);
      transcript_.result.cut_short.clear();
      return end_cut_short();
    } else if (call_reader_) {
      call_reader_->add(bytes);
    } else {
      passage_->add(bytes, note(written[i], held_logits_[i]));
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
  phase_ = Phase::done;
  if (!call_reader_) return passage_->close();
  if (!options_.parallel_calls || !transcript_.result.cut_short.empty()) return;
  const Tokens closing = encode_tag(tokenizer_, "\n", chat::call_closing, "");
  // With no room to ask, there may have been more calls.
  if (closing.size() >= tokens_left()) return transcript_.cut_short();
  transcript_.force(closing);
  blanks_ = 0;
  phase_ = Phase::may_call;
}

void ReplyGenerator::end_cut_short() {
  transcript_.cut_short();
  phase_ = Phase::done;
}

Tokens ReplyGenerator::opening_after(std::string_view before) const {
  return encode_tag(tokenizer_, before, call_opening, "\n");
}

std::optional<chat::TokenNote> ReplyGenerator::note(const OutputToken& token,
                                                    std::span<const float> logits) const {
  if (!options_.logprobs && !options_.trace) return std::nullopt;
  return chat::note_token(token, logits, options_.logprobs.value_or(0), tokenizer_);
}

}  // namespace ferrule::model
