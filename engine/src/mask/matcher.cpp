#include "ferrule/matcher.h"

#include <algorithm>
#include <stdexcept>

#include "json/place.h"
#include "json/recognizer.h"
#include "mask/forced_text.h"
#include "mask/sequence.h"

namespace ferrule {
namespace {

using json::Cursor;
using json::Phase;
using mask::scratch;
using mask::Stage;

/// The part of the caller's buffer that the vocabulary fills. The rest is cleared.
std::span<MaskWord> vocabulary_part(std::span<MaskWord> mask, std::size_t words) {
  if (mask.size() < words) {
    throw std::invalid_argument("the mask has " + std::to_string(mask.size()) +
                                " words, and this vocabulary needs " + std::to_string(words));
  }
  std::ranges::fill(mask.subspan(words), 0);
  return mask.first(words);
}

std::string pointer_at(const Cursor& cursor) {
  const bool is_in_member =
      cursor.is_in_scalar() || cursor.phase == Phase::value || cursor.phase == Phase::colon;
  return is_in_member ? json::member_pointer(*cursor.frame)
                      : json::container_pointer(*cursor.frame);
}

}  // namespace

Matcher::Matcher(std::unique_ptr<mask::Sequence> sequence) : sequence_(std::move(sequence)) {}
Matcher::Matcher(Matcher&& other) noexcept = default;
Matcher& Matcher::operator=(Matcher&& other) noexcept = default;
Matcher::~Matcher() = default;

void Matcher::fill_mask(std::span<MaskWord> mask) {
  sequence_->fill(vocabulary_part(mask, sequence_->index().words()));
}

void Matcher::fill_mask_ignoring_budget(std::span<MaskWord> mask) {
  sequence_->fill_ignoring_budget(vocabulary_part(mask, sequence_->index().words()));
}

bool Matcher::accept(TokenId token) { return sequence_->accept(token); }

void Matcher::rollback(std::size_t count) { sequence_->rollback(count); }

Matcher Matcher::fork() const { return Matcher(std::make_unique<mask::Sequence>(*sequence_)); }

bool Matcher::is_complete() const {
  return sequence_->language().is_complete(sequence_->last().position.cursor, scratch());
}

bool Matcher::is_stopped() const { return sequence_->last().position.stage == Stage::stopped; }

bool Matcher::is_reasoning() const { return sequence_->last().position.stage == Stage::reasoning; }

bool Matcher::was_cut_short() { return sequence_->was_cut_short(); }

ForcedText Matcher::forced_text() {
  const mask::Position& position = sequence_->last().position;
  if (position.stage != Stage::value) return {};
  return mask::forced_text(sequence_->language(), position.cursor, scratch());
}

std::string Matcher::pointer() const {
  const auto* cursor = std::get_if<Cursor>(&sequence_->last().position.cursor);
  return cursor ? pointer_at(*cursor) : "";
}

TokenPlace Matcher::last_token_place() {
  const mask::Step& last = sequence_->last();
  if (last.count == 0 || !std::holds_alternative<Cursor>(last.position.cursor)) return {};
  mask::Position position = last.previous->position;
  auto& cursor = std::get<Cursor>(position.cursor);
  const support::Arena::Scope scope(scratch());
  for (const char byte : sequence_->value_bytes(position, last.token).value_or("")) {
    const Cursor before = cursor;
    json::advance(cursor, static_cast<std::uint8_t>(byte), scratch());
    // A number ends before the byte that follows it; a string or a word ends with its own.
    if (before.is_in_scalar() && before.phase != Phase::number) return {pointer_at(before), true};
    if (cursor.is_in_scalar()) return {pointer_at(cursor), true};
  }
  return {json::container_pointer(*cursor.frame), false};
}

std::optional<std::string> Matcher::bound_exceeded_by(TokenId token) {
  mask::Position position = sequence_->last().position;
  auto* cursor = std::get_if<Cursor>(&position.cursor);
  if (!cursor) return std::nullopt;
  const support::Arena::Scope scope(scratch());
  for (const char signed_byte : sequence_->value_bytes(position, token).value_or("")) {
    const auto byte = static_cast<std::uint8_t>(signed_byte);
    const Cursor before = *cursor;
    if (json::advance(*cursor, byte, scratch())) continue;
    if (!json::is_full(before, byte)) return std::nullopt;
    const bool is_container = byte == ',' && before.phase != Phase::string;
    return is_container ? json::container_pointer(*before.frame) : pointer_at(before);
  }
  return std::nullopt;
}

}  // namespace ferrule
