#include "model/decode/value_writer.h"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

#include "model/decode/endings.h"
#include "model/errors.h"
#include "support/white_space.h"

namespace ferrule::model {
namespace {

/// Bounds the memory for logits, and the passes spent on a value that is then taken back.
constexpr std::size_t max_held_tokens = 32;

void add_once(std::vector<std::string>& pointers, std::string pointer) {
  if (std::ranges::find(pointers, pointer) == pointers.end()) {
    pointers.push_back(std::move(pointer));
  }
}

std::optional<Matcher> after(const Matcher& before, TokenId token) {
  Matcher matcher = before.fork();
  return matcher.accept(token) ? std::optional(std::move(matcher)) : std::nullopt;
}

bool is_set(const ReasoningEnd& end) { return !std::holds_alternative<std::monostate>(end); }

}  // namespace

ValueGenerator::ValueGenerator(Request request, Tokenizer tokenizer, const ValueOptions& options)
    : request_(std::move(request)),
      tokenizer_(std::move(tokenizer)),
      options_(options),
      sampler_(request_.options.sampling),
      tokens_(std::move(request_.prompt.tokens)) {
  const auto is_known = [&](TokenId token) {
    return token >= 0 && std::cmp_less(token, tokenizer_.vocabulary().size());
  };
  if (tokens_.empty() || !std::ranges::all_of(tokens_, is_known)) {
    throw PromptError("a prompt needs at least one token, and only this model's");
  }
  result_.prompt_tokens = tokens_.size();
  const std::vector<TokenId>& marker = request_.prompt.reasoning_start;
  start_matcher(marker.empty() ? request_.prompt.reasoning_end : ReasoningEnd{});
  if (request_.decoding == Decoding::key_by_key) {
    start_key_writer();
  } else if (!marker.empty() &&
             marker.size() + request_.constraint.min_tokens(request_.prompt.reasoning_end) <=
                 result_.max_tokens) {
    reasoning_start_.emplace(marker, tokenizer_);
  }
  if (!reasoning_start_) add_forced_tokens();
}

bool ValueGenerator::is_finished() const {
  if (is_constrained()) return matcher_->is_stopped();
  return tokens_left() == 0 ||
         (!result_.tokens.empty() && tokenizer_.vocabulary().is_stop(tokens_.back()));
}

std::size_t ValueGenerator::tokens_left() const {
  return result_.max_tokens - result_.tokens.size();
}

const ValueGenerator* ValueGenerator::open_value() const {
  const bool fits = held_.empty() || held_.back().after;
  return is_constrained() && !is_finished() && !reasoning_start_ && fits ? this : nullptr;
}

Matcher ValueGenerator::fork_matcher() const {
  return (held_.empty() ? matcher_ : held_.back().after)->fork();
}

void ValueGenerator::start_matcher(const ReasoningEnd& reasoning_end) {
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
  if (is_constrained() && request_.constraint.is_json())
    respeller_.emplace(request_.constraint, reasoning_end, tokenizer_, request_.source);
}

void ValueGenerator::start_key_writer() {
  key_writer_.emplace(request_.schema.value(), request_.constraint.matcher(), tokenizer_);
  add_structure(skip_reasoning(request_.prompt, tokenizer_));
  if (key_writer_) add_structure(key_writer_->open());
}

/// Returns whether it added any.
bool ValueGenerator::add_structure(std::span<const TokenId> tokens) {
  const std::size_t before = tokens_.size();
  for (const TokenId token : tokens) {
    if (!matcher_->accept(token)) {
      add_once(result_.cut_short, matcher_->pointer());
      key_writer_.reset();
      break;
    }
    record({.id = token, .place = matcher_->last_token_place(), .forced = true});
  }
  return tokens_.size() > before;
}

void ValueGenerator::advance(std::span<const float> logits) {
  if (reasoning_start_) return choose_to_reason(logits);
  if (!is_constrained()) return choose_freely(logits);
  if (dictated_.empty()) return choose(logits);
  OutputToken token{.id = dictated_.front()};
  dictated_.pop_front();
  if (const TokenId favourite = favourite_of(logits); favourite != token.id)
    token.forbidden = favourite;
  write_respelled(std::move(token));
}

void ValueGenerator::choose_to_reason(std::span<const float> logits) {
  using Finding = ReasoningStart::Finding;
  const Finding finding =
      reasoning_start_->advance(favourite_of(logits), logits, tokens_, tokens_left());
  if (finding == Finding::undecided) return;
  const ReasoningStart start = *std::exchange(reasoning_start_, std::nullopt);
  if (finding == Finding::replies) return advance(start.first_logits());
  const Prompt& prompt = request_.prompt;
  opening_tokens_ = prompt.reasoning_start.size();
  start_matcher(prompt.reasoning_end);
  for (const TokenId token : prompt.reasoning_start) record({.id = token, .forced = true});
}

void ValueGenerator::choose_freely(std::span<const float> logits) {
  const Choice choice{.logits = logits,
                      .mask = std::vector(tokenizer_.vocabulary().mask_words(), ~MaskWord{0}),
                      .favourite = favourite_of(logits)};
  OutputToken token{.id = sampler_.choose(logits)};
  token.probabilities = weigh(token.id, choice);
  if (tokens_left() == 1 && !tokenizer_.vocabulary().is_stop(token.id)) result_.cut_short = {""};
  record(std::move(token));
}

void ValueGenerator::choose(std::span<const float> logits) {
  tokens_.resize(tokens_.size() - held_.size());
  hold(logits);
  while (!held_.empty()) {
    const Verdict verdict = judge_held();
    if (verdict.wants_more) break;
    if (verdict.tokens.empty() || !try_respelling(verdict)) write_first_held();
  }
  if (held_.empty()) return add_forced_tokens();
  for (Choice& choice : held_) {
    tokens_.push_back(choice.token);
    if (!choice.kept_logits.empty()) continue;
    choice.kept_logits.assign(choice.logits.begin(), choice.logits.end());
    choice.logits = choice.kept_logits;
  }
}

void ValueGenerator::hold(std::span<const float> logits) {
  const Vocabulary& vocabulary = tokenizer_.vocabulary();
  std::optional<Matcher>& before = held_.empty() ? matcher_ : held_.back().after;
  Choice choice{.logits = logits,
                .mask = std::vector(vocabulary.mask_words(), ~MaskWord{0}),
                .favourite = favourite_of(logits)};
  if (before) before->fill_mask_ignoring_budget(choice.mask);
  if (std::exchange(must_end_number_, false)) keep_number_ending(vocabulary, choice.mask);
  choice.token = draw(choice, choice.mask);
  if (before && allows(choice.mask, choice.token)) choice.after = after(*before, choice.token);
  held_.push_back(std::move(choice));
}

Verdict ValueGenerator::judge_held() {
  if (!respeller_) return {};
  std::vector<TokenId> tokens;
  tokens.reserve(held_.size());
  for (const Choice& choice : held_) tokens.push_back(choice.token);
  return respeller_->judge(tokens, tokens.size() < max_held_tokens &&
                                       tokens_.size() + tokens.size() < options_.context_limit);
}

/// If the mask refuses it, the token that takes its place is held, as it may start a number too.
void ValueGenerator::write_first_held() {
  Choice& choice = held_.front();
  if (!allows(choice.mask, choice.favourite)) {
    if (auto full = matcher_->bound_exceeded_by(choice.favourite))
      add_once(result_.bounds_reached, std::move(*full));
    if (key_writer_ &&
        try_replacing(choice.favourite, choice, key_writer_->end_value(choice.favourite)))
      return held_.clear();
  }
  if (!allows(choice.mask, choice.token)) {
    choice.token = steer(choice.token, choice, choice.mask);
    choice.after = after(*matcher_, choice.token);
    held_.erase(held_.begin() + 1, held_.end());
  } else if (write(choice)) {
    held_.pop_front();
  } else {
    held_.clear();
  }
}

/// Returns whether the choice was written as it is, and nothing with it.
bool ValueGenerator::write(Choice& choice) {
  if (key_writer_ && try_replacing(choice.token, choice, key_writer_->replace(choice.token)))
    return false;
  OutputToken token{.id = choice.token};
  if (!allows(choice.mask, choice.favourite)) token.forbidden = choice.favourite;
  if (choice.after) {
    matcher_ = std::move(choice.after);
  } else {
    key_writer_.reset();
    add_once(result_.cut_short, matcher_->pointer());
    std::vector<MaskWord> mask(choice.mask.size());
    matcher_->fill_mask(mask);
    token.overruled = std::exchange(token.id, steer(draw(choice, mask), choice, mask));
    if (!matcher_->accept(token.id)) throw std::logic_error("the matcher refused its own mask");
  }
  token.place = matcher_->last_token_place();
  // The choice is weighed against all that the schema allows, whatever the budget.
  token.probabilities = weigh(token.id, choice);
  const bool is_as_chosen = !token.overruled;
  record(std::move(token));
  return is_as_chosen;
}

bool ValueGenerator::try_respelling(const Verdict& verdict) {
  Matcher trial = matcher_->fork();
  if (!std::ranges::all_of(verdict.tokens, [&](TokenId token) { return trial.accept(token); })) {
    add_once(result_.cut_short, respeller_->give_up());
    return false;
  }
  for (const TokenId id : verdict.tokens) {
    if (held_.empty() && !options_.feed_forced_text) {
      dictated_.push_back(id);
      continue;
    }
    OutputToken token{.id = id, .forced = held_.empty()};
    if (!held_.empty() && held_.front().token == id) {
      token.probabilities = weigh(id, held_.front());
      held_.pop_front();
    } else if (!held_.empty()) {
      token.forbidden = held_.front().token;
      // The rest of the value is as likely as the model's own spelling of it.
      if (request_.options.probabilities) token.probabilities = {.chosen = 1, .allowed = 1};
      for (std::size_t i = 0; token.probabilities && (i == 0 || i + 1 < held_.size()); ++i)
        token.probabilities->chosen *= weigh(held_[i].token, held_[i])->chosen;
      held_.clear();
    }
    write_respelled(std::move(token));
  }
  held_.clear();
  must_end_number_ = verdict.ends_number;
  return true;
}

void ValueGenerator::write_respelled(OutputToken token) {
  matcher_->accept(token.id);
  if (key_writer_) key_writer_->accept(token.id);
  token.place = matcher_->last_token_place();
  record(std::move(token));
}

bool ValueGenerator::try_replacing(TokenId token, const Choice& choice,
                                   std::span<const TokenId> structure) {
  const std::size_t first = result_.tokens.size();
  if (!add_structure(structure)) return false;
  result_.tokens[first].probabilities = weigh(token, choice);
  return true;
}

std::optional<TokenProbabilities> ValueGenerator::weigh(TokenId token, const Choice& choice) const {
  if (!request_.options.probabilities) return std::nullopt;
  return probabilities_of(token, choice.logits, choice.mask);
}

/// Where the mask refuses the favourite, JSON's next step depends on what the model wanted.
TokenId ValueGenerator::draw(const Choice& choice, std::span<const MaskWord> mask) {
  return allows(mask, choice.favourite) || !request_.constraint.is_json()
             ? sampler_.choose(choice.logits, mask)
             : sampler_.choose(choice.logits);
}

TokenId ValueGenerator::steer(TokenId wanted, const Choice& choice,
                              std::span<const MaskWord> mask) {
  if (allows(mask, wanted)) return wanted;
  std::vector<MaskWord> narrowed(mask.begin(), mask.end());
  keep_same_ending(tokens_.back(), wanted, tokenizer_.vocabulary(), narrowed);
  return sampler_.choose(choice.logits, narrowed);
}

std::vector<TokenId> ValueGenerator::forced_after(Matcher& matcher) const {
  const bool may_force = options_.feed_forced_text && !key_writer_;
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

void ValueGenerator::add_forced_tokens() {
  if (!options_.feed_forced_text || !is_constrained() || is_finished()) return;
  std::vector<TokenId> forced = forced_after(*matcher_);
  if (!forced.empty() && respeller_ && respeller_->may_be_copying()) forced.clear();
  for (const TokenId token : forced) {
    if (!matcher_->accept(token)) break;
    record({.id = token, .place = matcher_->last_token_place(), .forced = true});
  }
  if (matcher_->is_complete()) add_forced_stop();
}

/// Saves a pass through the model when nothing but a stop token can follow.
void ValueGenerator::add_forced_stop() {
  std::vector<MaskWord> mask(tokenizer_.vocabulary().mask_words());
  matcher_->fill_mask_ignoring_budget(mask);
  const std::span<const TokenId> stops = tokenizer_.vocabulary().stop_ids();
  for (const TokenId stop : stops) mask[stop >> 5] &= ~(MaskWord{1} << (stop & 31));
  const bool only_stops = std::ranges::all_of(mask, [](MaskWord word) { return word == 0; });
  if (only_stops && matcher_->accept(stops.front())) record({.id = stops.front(), .forced = true});
}

void ValueGenerator::record(OutputToken token) {
  // The marker that opens reasoning is no part of what the matchers read.
  if (respeller_ && result_.tokens.size() >= opening_tokens_) respeller_->accept(token.id);
  tokens_.push_back(token.id);
  result_.tokens.push_back(std::move(token));
}

void ValueGenerator::split_text() {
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

Result ValueGenerator::take_result() {
  split_text();
  if (respeller_) {
    for (const std::string& pointer : respeller_->altered()) add_once(result_.altered, pointer);
    for (const std::string& pointer : respeller_->shortened())
      add_once(result_.bounds_reached, pointer);
  }
  return std::move(result_);
}

}  // namespace ferrule::model
