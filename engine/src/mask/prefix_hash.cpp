#include "mask/prefix_hash.h"

#include <algorithm>

#include "json/place.h"

namespace ferrule::mask {
namespace {

using json::Cursor;
using json::PatternTrack;
using json::Phase;

std::uint64_t mixed(std::uint64_t hash, std::uint64_t value) {
  hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
  hash = (hash ^ hash >> 32) * 0xD6E8FEB86659FD93U;
  return (hash ^ hash >> 32) + 1;
}

std::uint64_t mixed(std::uint64_t hash, const void* pointer) {
  return mixed(hash, reinterpret_cast<std::uintptr_t>(pointer));
}

bool can_be_anonymous(const Cursor& cursor, support::Arena& arena) {
  const auto is_vast = [](const PatternTrack& track) { return track.rule->language().is_vast(); };
  return cursor.string->literals.empty() && cursor.string->spans.empty() &&
         (!is_remembered(cursor) || std::ranges::all_of(cursor.string->patterns, is_vast)) &&
         json::is_novel(cursor, arena);
}

}  // namespace

PrefixHash PrefixHash::after(const Cursor& from, std::uint8_t byte, const Cursor& to,
                             support::Arena& arena) const {
  PrefixHash next = *this;
  if (from.is_between_lexemes() && json::is_blank(byte)) return next;
  if (from.phase == to.phase && !to.is_between_lexemes()) {
    next.signature_ = next.spelled_ = mixed(spelled_, byte);
  } else {
    next.before_ = signature_;
    next.signature_ = next.spelled_ = mixed(signature_, byte);
    next.is_anonymous_ = false;
    next.is_faithful_ &=
        to.phase != Phase::string || !is_remembered(to) || hidden_length_ == support::unbounded;
  }
  next.summarize(to, arena);
  return next;
}

std::uint64_t PrefixHash::closing_signature(const json::StringLexeme& string) const {
  std::uint64_t summary = mixed(before_, string.is_key ? 1 : 0);
  for (const PatternTrack& track : string.patterns)
    summary = mixed(mixed(summary, track.rule), track.goal);
  return summary;
}

void PrefixHash::summarize(const Cursor& cursor, support::Arena& arena) {
  std::uint64_t summary = mixed(before_, 256 + static_cast<std::uint64_t>(cursor.phase));
  if (cursor.phase == Phase::string) {
    is_anonymous_ = is_anonymous_ || can_be_anonymous(cursor, arena);
    if (!is_anonymous_) return;
    for (const PatternTrack& track : cursor.string->patterns) {
      summary = mixed(mixed(summary, track.rule), std::uint64_t{track.goal} << 32 | track.at.state);
      summary = mixed(
          summary, length_matters(track, *cursor.string) ? track.at.written : support::unbounded);
      if (is_remembered(cursor)) hidden_length_ = track.at.written;
    }
    signature_ = mixed(summary, cursor.string->decoder.key());
  } else if (cursor.phase == Phase::number && !cursor.frame->records) {
    const schema::NumberText text(cursor.number->text);
    for (const json::NumberTrack& track : cursor.number->tracks) {
      if (!track.rule->accepts(text, track.used)) return;
      summary = mixed(mixed(summary, track.rule), track.goal);
    }
    signature_ = summary;
  }
}

}  // namespace ferrule::mask
