#include "mask/sequence.h"

#include <algorithm>
#include <stdexcept>

#include "ferrule/errors.h"

namespace ferrule::mask {

using support::Arena;

Arena& scratch() {
  thread_local Arena arena;
  return arena;
}

Sequence::Sequence(std::shared_ptr<const Language> language, const MatcherOptions& options)
    : language_(std::move(language)) {
  const bool reasons = !std::holds_alternative<std::monostate>(options.reasoning_end);
  auto first = std::make_unique_for_overwrite<Step>();
  first->position = {.cursor = language_->start(first->arena),
                     .stage = reasons ? Stage::reasoning : Stage::value};
  first->cut = Step::Cut::no;
  history_ = History(std::move(first));
  if (!reasons && !options.max_tokens) return;

  const auto settings = std::make_shared<Settings>();
  settings_ = settings;
  if (reasons) settings->reasoning.emplace(options.reasoning_end, index());
  if (!options.max_tokens) return;
  settings->max_tokens = std::min<std::uint64_t>(*options.max_tokens, support::enormous);
  settings->budget.emplace(*language_, reasoning(), last().position.cursor, scratch());
  if (!settings->budget->fits(last().position, settings->max_tokens, scratch())) {
    throw BudgetError(*options.max_tokens, min_tokens());
  }
}

std::size_t Sequence::min_tokens() const {
  const Position& position = last().position;
  const auto plan =
      Budget(*language_, reasoning(), position.cursor, scratch()).plan(position, scratch());
  if (plan) return plan->size() + 1;
  throw std::invalid_argument(
      "no budget can be kept: the shortest output is over a megabyte long, or the vocabulary "
      "cannot spell it");
}

std::optional<std::string_view> Sequence::value_bytes(Position& position, TokenId token) const {
  std::string_view bytes = index().bytes(token);
  const bool is_valid = position.stage == Stage::reasoning
                            ? reasoning()->advance(position, token, bytes)
                            : position.stage == Stage::value && !bytes.empty();
  return is_valid ? std::optional(bytes) : std::nullopt;
}

bool Sequence::advance(Position& position, TokenId token, Arena& arena) const {
  if (const auto bytes = value_bytes(position, token))
    return language_->advance(position.cursor, *bytes, arena);
  if (position.stage == Stage::reasoning || !index().is_stop(token)) return false;
  position.stage = Stage::stopped;
  return language_->is_complete(position.cursor, arena);
}

bool Sequence::can_advance(Position position, TokenId token,
                           std::optional<std::uint64_t> tokens_left) const {
  const Arena::Scope trial(scratch());
  return advance(position, token, scratch()) &&
         (!tokens_left || settings_->budget->fits(position, *tokens_left, scratch()));
}

void Sequence::fill_after(const Step& step, std::span<MaskWord> mask) {
  const Position& position = step.position;
  if (position.stage == Stage::reasoning) {
    copy_bits(mask, index().text_tokens());
    for (const TokenId token : reasoning()->enders(position.matched, index())) {
      (can_advance(position, token, std::nullopt) ? set_bit : clear_bit)(mask, token);
    }
    return;
  }
  Arena& arena = scratch();
  const Arena::Scope scope(arena);
  if (position.stage == Stage::value) {
    language_->fill(position.cursor, mask, memos_, arena);
  } else {
    std::ranges::fill(mask, 0);
  }
  if (!language_->is_complete(position.cursor, arena)) return;
  for (const TokenId stop : index().stop_ids()) set_bit(mask, stop);
}

void Sequence::fill(std::span<MaskWord> mask) {
  fill_after(last(), mask);
  if (is_budgeted(last())) narrow_to_budget(last(), mask);
}

void Sequence::narrow_to_budget(const Step& step, std::span<MaskWord> mask) {
  const Position& position = step.position;
  const Budget& budget = *settings_->budget;
  const std::uint64_t left = settings_->max_tokens - step.count - 1;
  if (position.stage == Stage::value) {
    language_->narrow(position.cursor, left, mask, memos_, scratch());
  } else if (left >= budget.reasoning_reserve()) {
    for (const TokenId token : reasoning()->enders(position.matched, index())) {
      if (!can_advance(position, token, left)) clear_bit(mask, token);
    }
  } else {
    for (TokenId token = 0; static_cast<std::size_t>(token) < index().size(); ++token) {
      if (has_bit(mask, token) && !can_advance(position, token, left)) clear_bit(mask, token);
    }
  }
  const auto plan = plan_from(step);
  if (step.plan_position < plan->size()) set_bit(mask, (*plan)[step.plan_position]);
}

std::shared_ptr<const std::vector<TokenId>> Sequence::plan_from(const Step& step) const {
  if (step.plan) return step.plan;
  return std::make_shared<const std::vector<TokenId>>(
      settings_->budget->plan(step.position, scratch()).value());
}

bool Sequence::follow_plan(const Step& step, Step& next) const {
  next.plan = plan_from(step);
  next.plan_position = step.plan_position + 1;
  return step.plan_position < next.plan->size() && (*next.plan)[step.plan_position] == next.token;
}

bool Sequence::accept(TokenId token) {
  auto next = std::make_unique_for_overwrite<Step>();
  next->position = last().position;
  next->token = token;
  next->count = last().count + 1;
  if (!advance(next->position, token, next->arena)) return false;
  if (is_budgeted(*next) &&
      !settings_->budget->fits(next->position, settings_->max_tokens - next->count, scratch()) &&
      !follow_plan(last(), *next)) {
    return false;
  }
  next->previous = std::move(history_);
  history_ = History(std::move(next));
  return true;
}

void Sequence::rollback(std::size_t count) {
  if (count > last().count) {
    throw std::invalid_argument("cannot roll back " + std::to_string(count) + " tokens: only " +
                                std::to_string(last().count) + " were accepted");
  }
  for (; count > 0; --count) history_ = last().previous;
  for (ExitMemo::Entry& entry : memos_.exits.entries) entry.frame = nullptr;
  memos_.closing = {};
}

bool Sequence::was_cut_short() {
  if (!settings_ || !settings_->budget) return false;
  // The latest masks are the likeliest to have been narrowed.
  const Step* step = &last();
  Bits free(index().words());
  for (Bits narrowed; step->cut == Step::Cut::unknown; step = &*step->previous) {
    if (!is_budgeted(*step->previous)) continue;
    fill_after(*step->previous, free);
    narrowed = free;
    narrow_to_budget(*step->previous, narrowed);
    if (narrowed == free) continue;
    step->cut = Step::Cut::yes;
    break;
  }
  const Step::Cut cut = step->cut;
  for (const Step* later = &last(); later != step; later = &*later->previous) later->cut = cut;
  return cut == Step::Cut::yes;
}

}  // namespace ferrule::mask
