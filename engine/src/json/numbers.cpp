#include "json/numbers.h"

#include <algorithm>

#include "json/frames.h"

namespace ferrule::json {
namespace {

using schema::NumberText;

bool can_follow(const NumberText& text, std::uint8_t byte) {
  const bool is_whole = !text.fraction && !text.exponent;
  if (is_digit(byte)) return !is_whole || text.whole != "0";
  if (byte == '.') return is_whole && text.is_complete();
  if (byte == 'e' || byte == 'E') return !text.exponent && text.is_complete();
  return text.exponent ? text.exponent->empty() : byte == '-' && text.all.empty();
}

}  // namespace

bool open_number(Cursor& cursor, std::uint8_t byte, support::Arena& arena) {
  std::size_t room = 0;
  for_each_goal(*cursor.frame, [&](const Thread& thread) { room += thread.value->numbers.size(); });
  if (room == 0) return false;
  auto* tracks = arena.array<NumberTrack>(room);
  NumberTrack* next = tracks;
  for_each_goal(*cursor.frame, [&](const Thread& thread) {
    for (const schema::NumberRule* rule : thread.value->numbers) {
      *next++ = {rule, thread.forbidden->numbers, thread.goal, 0};
    }
  });
  cursor.number = arena.copy(NumberLexeme{{tracks, room}, {}});
  cursor.phase = Phase::number;
  return advance_number(cursor, byte, arena);
}

bool advance_number(Cursor& cursor, std::uint8_t byte, support::Arena& arena) {
  const NumberLexeme& number = *cursor.number;
  if (!can_follow(NumberText(number.text), byte)) return false;
  char* bytes = arena.array<char>(number.text.size() + 1);
  bytes[number.text.copy(bytes, number.text.size())] = static_cast<char>(byte);
  const NumberText text({bytes, number.text.size() + 1});

  auto* tracks = arena.array<NumberTrack>(number.tracks.size());
  std::size_t count = 0;
  for (NumberTrack track : number.tracks) {
    const std::optional<int> free = track.free_digits > 0 && is_digit(byte)
                                        ? track.free_digits - 1
                                        : track.rule->free_digits(text, track.used);
    if (!free) continue;
    track.free_digits = *free;
    tracks[count++] = track;
  }
  cursor.number = arena.copy(NumberLexeme{{tracks, count}, text.all});
  return count > 0;
}

bool close_number(Cursor& cursor, support::Arena& arena) {
  const Frame& frame = *cursor.frame;
  const NumberText text(cursor.number->text);
  Outcome outcome(frame, arena);
  for (const NumberTrack& track : cursor.number->tracks) {
    if (track.rule->accepts(text, track.used)) outcome.meet(track.goal);
  }
  schema::Value value;
  if (frame.records && outcome.is_any_met()) {
    value.canonical = arena.store(schema::Decimal::parse(text.all).to_string());
  }
  return resume_after_value(cursor, finish_value(frame, outcome, &value, arena));
}

int free_digits(const NumberLexeme& number) {
  return std::ranges::max(number.tracks, {}, &NumberTrack::free_digits).free_digits;
}

}  // namespace ferrule::json
