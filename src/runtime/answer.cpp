#include "runtime/answer.h"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

#include "runtime/endings.h"
#include "runtime/errors.h"
#include "support/white_space.h"

namespace ferrule::runtime {
namespace {

void add_once(std::vector<std::string>& pointers, std::string pointer) {
  if (std::ranges::find(pointers, pointer) == pointers.end()) {
    pointers.push_back(std::move(pointer));
  }
}

bool is_set(const ReasoningEnd& end) { return !std::holds_alternative<std::monostate>(end); }

}  // namespace

Answer::Answer(Request request, Tokenizer tokenizer, const AnswerOptions& options)
    : request_(std::move(request)),
      tokenizer_(std::move(tokenizer)),
      options_(options),
      sampler_(request_.options.sampling),
      may_open_reasoning_(!request_.prompt.reasoning_start.empty()),
      tokens_(std::move(request_.prompt.tokens)),
      mask_(tokenizer_.vocabulary().mask_words()) {
  const auto is_known = [&](TokenId token) {
    return token >= 0 && std::cmp_less(token, tokenizer_.vocabulary().size());
  };
  if (tokens_.empty() || !std::ranges::all_of(tokens_, is_known)) {
    throw PromptError("a prompt needs at least one token, and only this model's");
  }
  result_.prompt_tokens = tokens_.size();
  start_matcher(may_open_reasoning_ ? ReasoningEnd{} : request_.prompt.reasoning_end);
  if (request_.decoding == Decoding::key_by_key) start_scaffold();
  if (!may_open_reasoning_) add_forced_tokens();
}

bool Answer::is_finished() const {
  if (is_constrained()) return matcher_->is_stopped();
  return tokens_left() == 0 ||
         (!result_.tokens.empty() && tokenizer_.vocabulary().is_stop(tokens_.back()));
}

std::size_t Answer::tokens_left() const { return result_.max_tokens - result_.tokens.size(); }

const Answer* Answer::open_value() const {
  return is_constrained() && !is_finished() ? this : nullptr;
}

void Answer::start_matcher(const ReasoningEnd& reasoning_end) {
  const std::size_t needed = request_.constraint.min_tokens(reasoning_end) + opening_tokens_;
  const std::size_t limit = options_.context_limit;
  if (result_.prompt_tokens + needed > limit) {
    throw ContextError("the text is too long: " +
                       does_not_fit(result_.prompt_tokens, needed, limit));
  }
  const std::size_t wanted = request_.options.max_tokens.value_or(
      needed + default_spare_tokens + (is_set(reasoning_end) ? default_reasoning_tokens : 0));
  result_.max_tokens = std::min(wanted, limit - result_.prompt_tokens);
  matcher_ = request_.constraint.matcher(
      {.max_tokens = result_.max_tokens - opening_tokens_, .reasoning_end = reasoning_end});
  reasoning_end_ = reasoning_end;
}

void Answer::start_scaffold() {
  may_open_reasoning_ = false;
  scaffold_.emplace(request_.outline, request_.constraint.matcher(), tokenizer_);
  add_scaffolding(skip_reasoning(request_.prompt, tokenizer_));
  if (scaffold_) add_scaffolding(scaffold_->open());
}

/// Returns whether it added any.
bool Answer::add_scaffolding(std::span<const TokenId> tokens) {
  const std::size_t before = tokens_.size();
  for (const TokenId token : tokens) {
    if (!matcher_->accept(token)) {
      add_once(result_.cut_short, matcher_->pointer());
      scaffold_.reset();
      break;
    }
    record({.id = token, .place = matcher_->last_token_place(), .forced = true});
  }
  return tokens_.size() > before;
}

void Answer::advance(std::span<const float> logits) {
  const TokenId favourite = favourite_of(logits);
  if (std::exchange(may_open_reasoning_, false) && try_opening_reasoning(favourite)) return;
  if (!is_constrained()) return choose_freely(logits);
  choose(logits, favourite);
  add_forced_tokens();
}

void Answer::choose_freely(std::span<const float> logits) {
  std::ranges::fill(mask_, ~MaskWord{0});
  OutputToken token{.id = sampler_.choose(logits, mask_)};
  token.probabilities = weigh(token.id, logits);
  if (tokens_left() == 1 && !tokenizer_.vocabulary().is_stop(token.id)) result_.cut_short = {""};
  record(std::move(token));
}

bool Answer::try_opening_reasoning(TokenId favourite) {
  const Prompt& prompt = request_.prompt;
  const std::size_t needed =
      prompt.reasoning_start.size() + request_.constraint.min_tokens(prompt.reasoning_end);
  if (favourite != prompt.reasoning_start.front() || needed > result_.max_tokens) return false;
  opening_tokens_ = prompt.reasoning_start.size();
  start_matcher(prompt.reasoning_end);
  for (const TokenId token : prompt.reasoning_start) record({.id = token, .forced = true});
  return true;
}

void Answer::choose(std::span<const float> logits, TokenId favourite) {
  matcher_->fill_mask_ignoring_budget(mask_);
  if (!allows(mask_, favourite)) {
    if (auto full = matcher_->bound_exceeded_by(favourite)) {
      add_once(result_.bounds_reached, std::move(*full));
    }
    if (scaffold_ && try_replacing(favourite, logits, scaffold_->end_value(favourite))) return;
  }
  OutputToken token{.id = pick(logits, favourite)};
  if (!allows(mask_, favourite)) token.forbidden = favourite;
  if (scaffold_ && try_replacing(token.id, logits, scaffold_->replace(token.id))) return;
  if (!matcher_->accept(token.id)) {
    scaffold_.reset();
    add_once(result_.cut_short, matcher_->pointer());
    // The choice is weighed against all that the schema allows, whatever the budget.
    std::vector<MaskWord> unbudgeted = mask_;
    matcher_->fill_mask(mask_);
    token.overruled = std::exchange(token.id, pick(logits, favourite));
    mask_ = std::move(unbudgeted);
    if (!matcher_->accept(token.id)) throw std::logic_error("the matcher refused its own mask");
  }
  token.place = matcher_->last_token_place();
  token.probabilities = weigh(token.id, logits);
  record(std::move(token));
}

bool Answer::try_replacing(TokenId choice, std::span<const float> logits,
                           std::span<const TokenId> scaffolding) {
  const std::size_t first = result_.tokens.size();
  if (!add_scaffolding(scaffolding)) return false;
  result_.tokens[first].probabilities = weigh(choice, logits);
  return true;
}

std::optional<TokenProbabilities> Answer::weigh(TokenId token,
                                                std::span<const float> logits) const {
  if (!request_.options.probabilities) return std::nullopt;
  return probabilities_of(token, logits, mask_);
}

TokenId Answer::pick(std::span<const float> logits, TokenId favourite) {
  if (allows(mask_, favourite) || !request_.constraint.is_json())
    return sampler_.choose(logits, mask_);
  const TokenId wanted = sampler_.choose(logits);
  if (allows(mask_, wanted)) return wanted;
  std::vector<MaskWord> narrowed = mask_;
  keep_same_ending(tokens_.back(), wanted, tokenizer_.vocabulary(), narrowed);
  return sampler_.choose(logits, narrowed);
}

std::vector<TokenId> Answer::forced_after(Matcher& matcher) const {
  const bool may_force = options_.feed_forced_text && !scaffold_;
  const ForcedText forced = may_force ? matcher.forced_text() : ForcedText{};
  if (forced.settled == 0) return {};
  std::vector<TokenId> tokens;
  // The tail is tokenized too, since it decides where the settled tokens end.
  std::string_view settled = std::string_view(forced.bytes).substr(0, forced.settled);
  for (const TokenId token : tokenizer_.encode_continuation(forced.bytes)) {
    // The bytes differ where the text starts inside a character, or is normalised.
    const std::string_view bytes = tokenizer_.vocabulary().bytes(token);
    if (bytes.empty() || !settled.starts_with(bytes)) break;
    settled.remove_prefix(bytes.size());
    tokens.push_back(token);
  }
  return tokens;
}

void Answer::add_forced_tokens() {
  if (!options_.feed_forced_text || !is_constrained() || is_finished()) return;
  for (const TokenId token : forced_after(*matcher_)) {
    if (!matcher_->accept(token)) break;
    record({.id = token, .place = matcher_->last_token_place(), .forced = true});
  }
  if (matcher_->is_complete()) add_forced_stop();
}

/// Saves a pass through the model when nothing but a stop token can follow.
void Answer::add_forced_stop() {
  matcher_->fill_mask_ignoring_budget(mask_);
  const std::span<const TokenId> stops = tokenizer_.vocabulary().stop_ids();
  for (const TokenId stop : stops) mask_[stop >> 5] &= ~(MaskWord{1} << (stop & 31));
  const bool only_stops = std::ranges::all_of(mask_, [](MaskWord word) { return word == 0; });
  if (only_stops && matcher_->accept(stops.front())) record({.id = stops.front(), .forced = true});
}

void Answer::record(OutputToken token) {
  tokens_.push_back(token.id);
  result_.tokens.push_back(std::move(token));
}

void Answer::split_text() {
  const TokenId* end_token = std::get_if<TokenId>(&reasoning_end_);
  std::string text;
  for (const OutputToken& token : std::span(result_.tokens).subspan(opening_tokens_)) {
    if (end_token != nullptr && token.id == *end_token) {
      result_.reasoning = support::trim(std::exchange(text, {}));
      end_token = nullptr;
    } else if (!tokenizer_.vocabulary().is_stop(token.id)) {
      text += tokenizer_.vocabulary().bytes(token.id);
    }
  }
  if (const std::string* marker = std::get_if<std::string>(&reasoning_end_)) {
    const std::size_t end = text.find(*marker);
    result_.reasoning = support::trim(std::string_view(text).substr(0, end));
    text.erase(0, std::min(end, text.size()) + marker->size());
  }
  result_.text = request_.constraint.is_json() ? support::trim(text) : std::string_view(text);
}

Result Answer::take_result() {
  split_text();
  return std::move(result_);
}

}  // namespace ferrule::runtime
