#include "mask/grammar_language.h"

#include <algorithm>

namespace ferrule::mask {
namespace {

using support::Arena;

constexpr std::size_t max_state_bytes = std::size_t{16} << 20;

const grammar::Cursor& grammar_of(const Cursor& cursor) {
  return *std::get_if<grammar::Cursor>(&cursor);
}

}  // namespace

GrammarLanguage::GrammarLanguage(std::shared_ptr<const TokenIndex> index,
                                 std::shared_ptr<const grammar::Grammar> grammar)
    : Language(std::move(index)),
      grammar_(std::move(grammar)),
      recognizer_(*grammar_),
      reserves_(*shared_index(), *grammar_, recognizer_),
      masks_(*shared_index(), *grammar_, recognizer_, reserves_) {}

bool GrammarLanguage::is_full() const {
  const std::lock_guard lock(mutex_);
  return recognizer_.bytes() > max_state_bytes;
}

Cursor GrammarLanguage::start(Arena& /*arena*/) const {
  const std::lock_guard lock(mutex_);
  return recognizer_.start();
}

bool GrammarLanguage::advance(Cursor& cursor, std::string_view bytes, Arena& arena) const {
  const std::lock_guard lock(mutex_);
  return std::ranges::all_of(bytes, [&](char byte) {
    return recognizer_.advance(*std::get_if<grammar::Cursor>(&cursor), byte, arena);
  });
}

bool GrammarLanguage::is_complete(const Cursor& cursor, Arena& /*arena*/) const {
  return grammar::Recognizer::is_complete(grammar_of(cursor));
}

std::optional<char> GrammarLanguage::only_byte(const Cursor& cursor, Arena& arena) const {
  if (is_complete(cursor, arena)) return std::nullopt;
  const std::lock_guard lock(mutex_);
  return only_byte_where([&](std::uint8_t byte) {
    const Arena::Scope trial(arena);
    grammar::Cursor next = grammar_of(cursor);
    return recognizer_.advance(next, byte, arena);
  });
}

void GrammarLanguage::fill(const Cursor& cursor, std::span<MaskWord> mask, Memos& /*memos*/,
                           Arena& arena) const {
  const std::lock_guard lock(mutex_);
  masks_.fill(grammar_of(cursor), mask, arena);
}

std::optional<std::vector<TokenId>> GrammarLanguage::plan(std::string_view before,
                                                          const Cursor& cursor,
                                                          Arena& arena) const {
  const std::lock_guard lock(mutex_);
  return reserves_.plan(before, grammar_of(cursor), arena);
}

bool GrammarLanguage::fits(const Cursor& cursor, std::uint64_t tokens_left, Arena& arena) const {
  const std::lock_guard lock(mutex_);
  return reserves_.fits(grammar_of(cursor), tokens_left, arena);
}

void GrammarLanguage::narrow(const Cursor& cursor, std::uint64_t tokens_left,
                             std::span<MaskWord> mask, Memos& /*memos*/, Arena& arena) const {
  const std::lock_guard lock(mutex_);
  masks_.narrow(grammar_of(cursor), tokens_left, mask, arena);
}

GrammarSource::GrammarSource(std::shared_ptr<const TokenIndex> index,
                             std::shared_ptr<const grammar::Grammar> grammar)
    : grammar_(std::move(grammar)),
      current_(std::make_shared<const GrammarLanguage>(std::move(index), grammar_)) {}

std::shared_ptr<const Language> GrammarSource::language() const {
  const std::lock_guard lock(mutex_);
  if (current_->is_full())
    current_ = std::make_shared<const GrammarLanguage>(current_->shared_index(), grammar_);
  return current_;
}

}  // namespace ferrule::mask
