#include "model/decode/value_writer.h"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <utility>

#include "model/decode/endings.h"

namespace ferrule::model {
namespace {

/// Bounds the memory for logits, and the passes spent on a value that is then taken back.
constexpr std::size_t max_held_tokens = 32;

std::optional<Matcher> after(const Matcher& before, TokenId token) {
  Matcher matcher = before.fork();
  return matcher.accept(token) ? std::optional(std::move(matcher)) : std::nullopt;
}

}  // namespace

ValueWriter::ValueWriter(const Constraint& constraint, ValueOptions options,
                         const Tokenizer& tokenizer, Sampler& sampler, Transcript& transcript)
    : options_(std::move(options)),
      tokenizer_(tokenizer),
      sampler_(sampler),
      transcript_(transcript),
      start_(transcript.tokens.size()),
      matcher_(constraint.matcher({.max_tokens = transcript.tokens_left()})) {
  if (constraint.is_json())
    respeller_.emplace(constraint, tokenizer_, std::move(options_.source), transcript.result);
  if (options_.is_surplus && constraint.is_json()) lists_.emplace(options_.is_surplus);
  if (options_.schema) {
    key_writer_.emplace(*options_.schema, constraint.matcher(), tokenizer_);
    add_structure(key_writer_->open());
  }
  add_forced_tokens();
}

bool ValueWriter::is_open() const {
  return !is_finished() && (held_.empty() || held_.back().after);
}

Matcher ValueWriter::fork_matcher() const {
  return (held_.empty() ? matcher_ : held_.back().after)->fork();
}

/// Returns whether it added any.
bool ValueWriter::add_structure(std::span<const TokenId> tokens) {
  const std::size_t before = transcript_.tokens.size();
  for (const TokenId token : tokens) {
    if (!matcher_->accept(token)) {
      transcript_.cut_short(matcher_->pointer());
      key_writer_.reset();
      break;
    }
    record({.id = token, .place = matcher_->last_token_place(), .forced = true});
  }
  return transcript_.tokens.size() > before;
}

void ValueWriter::advance(std::span<const float> logits) {
  if (dictated_.empty()) return choose(logits);
  OutputToken token{.id = dictated_.front()};
  dictated_.pop_front();
  if (const TokenId favourite = favourite_of(logits); favourite != token.id)
    token.forbidden = favourite;
  write_respelled(std::move(token));
}

void ValueWriter::choose(std::span<const float> logits) {
  transcript_.tokens.resize(transcript_.tokens.size() - held_.size());
  hold(logits);
  while (!held_.empty()) {
    const Verdict verdict = judge_held();
    if (verdict.wants_more) break;
    if (verdict.tokens.empty() || !try_respelling(verdict)) write_first_held();
  }
  if (held_.empty()) return add_forced_tokens();
  for (Choice& choice : held_) {
    transcript_.tokens.push_back(choice.token);
    if (!choice.kept_logits.empty()) continue;
    choice.kept_logits.assign(choice.logits.begin(), choice.logits.end());
    choice.logits = choice.kept_logits;
  }
}

void ValueWriter::hold(std::span<const float> logits) {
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

Verdict ValueWriter::judge_held() {
  if (!respeller_) return {};
  std::vector<TokenId> tokens;
  tokens.reserve(held_.size());
  for (const Choice& choice : held_) tokens.push_back(choice.token);
  return respeller_->judge(tokens,
                           tokens.size() < max_held_tokens &&
                               transcript_.tokens.size() + tokens.size() < options_.context_limit);
}

/// If the mask refuses it, the token that takes its place is held, as it may start a number too.
void ValueWriter::write_first_held() {
  Choice& choice = held_.front();
  if (!allows(choice.mask, choice.favourite)) {
    if (auto full = matcher_->bound_exceeded_by(choice.favourite))
      add_once(transcript_.result.bounds_reached, std::move(*full));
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
bool ValueWriter::write(Choice& choice) {
  if (lists_ && try_ending_loop(choice)) return false;
  if (key_writer_ && try_replacing(choice.token, choice, key_writer_->replace(choice.token)))
    return false;
  OutputToken token{.id = choice.token};
  if (!allows(choice.mask, choice.favourite)) token.forbidden = choice.favourite;
  if (choice.after) {
    matcher_ = std::move(choice.after);
  } else {
    key_writer_.reset();
    transcript_.cut_short(matcher_->pointer());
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

bool ValueWriter::try_ending_loop(const Choice& choice) {
  const std::string_view bytes = tokenizer_.vocabulary().bytes(choice.token);
  const std::optional<ListWatch::Loop> loop = lists_->loop_in(bytes);
  if (!loop) return false;
  const auto ending = tokenizer_.encode_exactly(std::string(bytes.substr(0, loop->item_end)) + ']');
  if (ending.empty() || !accepts(ending)) return false;
  for (const TokenId token : ending) write_respelled({.id = token, .forced = true});
  add_once(transcript_.result.bounds_reached, loop->pointer);
  return true;
}

bool ValueWriter::accepts(std::span<const TokenId> tokens) const {
  Matcher trial = matcher_->fork();
  return std::ranges::all_of(tokens, [&](TokenId token) { return trial.accept(token); });
}

bool ValueWriter::try_respelling(const Verdict& verdict) {
  if (!accepts(verdict.tokens)) {
    respeller_->give_up();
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
      if (options_.probabilities) token.probabilities = {.chosen = 1, .allowed = 1};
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

void ValueWriter::write_respelled(OutputToken token) {
  matcher_->accept(token.id);
  if (key_writer_) key_writer_->accept(token.id);
  token.place = matcher_->last_token_place();
  record(std::move(token));
}

bool ValueWriter::try_replacing(TokenId token, const Choice& choice,
                                std::span<const TokenId> structure) {
  const std::size_t first = transcript_.result.tokens.size();
  if (!add_structure(structure)) return false;
  transcript_.result.tokens[first].probabilities = weigh(token, choice);
  return true;
}

std::optional<TokenProbabilities> ValueWriter::weigh(TokenId token, const Choice& choice) const {
  if (!options_.probabilities) return std::nullopt;
  return probabilities_of(token, choice.logits, choice.mask);
}

/// Where the mask refuses the favourite, JSON's next step depends on what the model wanted.
TokenId ValueWriter::draw(const Choice& choice, std::span<const MaskWord> mask) {
  return allows(mask, choice.favourite) || !respeller_ ? sampler_.choose(choice.logits, mask)
                                                       : sampler_.choose(choice.logits);
}

TokenId ValueWriter::steer(TokenId wanted, const Choice& choice, std::span<const MaskWord> mask) {
  if (allows(mask, wanted)) return wanted;
  std::vector<MaskWord> narrowed(mask.begin(), mask.end());
  keep_same_ending(transcript_.tokens.back(), wanted, tokenizer_.vocabulary(), narrowed);
  return sampler_.choose(choice.logits, narrowed);
}

std::vector<TokenId> ValueWriter::forced_after(Matcher& matcher) const {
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

void ValueWriter::add_forced_tokens() {
  if (!options_.feed_forced_text || is_finished()) return;
  std::vector<TokenId> forced = forced_after(*matcher_);
  if (!forced.empty() && respeller_ && respeller_->may_be_copying()) forced.clear();
  for (const TokenId token : forced) {
    if (!matcher_->accept(token)) break;
    record({.id = token, .place = matcher_->last_token_place(), .forced = true});
  }
  if (matcher_->is_complete()) add_forced_stop();
}

/// Saves a pass through the model when nothing but a stop token can follow.
void ValueWriter::add_forced_stop() {
  std::vector<MaskWord> mask(tokenizer_.vocabulary().mask_words());
  matcher_->fill_mask_ignoring_budget(mask);
  const std::span<const TokenId> stops = tokenizer_.vocabulary().stop_ids();
  for (const TokenId stop : stops) mask[stop >> 5] &= ~(MaskWord{1} << (stop & 31));
  const bool only_stops = std::ranges::all_of(mask, [](MaskWord word) { return word == 0; });
  if (only_stops && matcher_->accept(stops.front())) record({.id = stops.front(), .forced = true});
}

void ValueWriter::record(OutputToken token) {
  if (respeller_) respeller_->accept(token.id);
  const Vocabulary& vocabulary = tokenizer_.vocabulary();
  if (lists_ && !vocabulary.is_stop(token.id)) lists_->accept(vocabulary.bytes(token.id));
  transcript_.add(std::move(token));
}

}  // namespace ferrule::model
