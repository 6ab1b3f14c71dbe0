#include "json/recognizer.h"

#include "json/frames.h"
#include "json/numbers.h"
#include "json/strings.h"

namespace ferrule::json {
namespace {

using support::Arena;

bool enter(Cursor& cursor, const Frame* frame, Phase phase) {
  cursor.frame = frame;
  cursor.phase = phase;
  return frame != nullptr;
}

bool open_word(Cursor& cursor, schema::Words word, Arena& arena) {
  const Frame& frame = *cursor.frame;
  Outcome outcome(frame, arena);
  for_each_goal(frame, [&](const Thread& thread) {
    if ((thread.value->words & ~thread.forbidden->words & word) != 0) outcome.meet(thread.goal);
  });
  const schema::Value value{schema::spelling_of(word)};
  cursor.word = value.canonical.data() + 1;
  return enter(cursor, finish_value(frame, outcome, &value, arena), Phase::word);
}

bool open_value(Cursor& cursor, std::uint8_t byte, Arena& arena) {
  switch (byte) {
    case '"':
      return open_string(cursor, arena);
    case '[':
      return enter(cursor, open_container(*cursor.frame, '[', arena), Phase::first_item);
    case '{':
      return enter(cursor, open_container(*cursor.frame, '{', arena), Phase::first_key);
    case 'n':
      return open_word(cursor, schema::null_word, arena);
    case 'f':
      return open_word(cursor, schema::false_word, arena);
    case 't':
      return open_word(cursor, schema::true_word, arena);
    default:
      return (is_digit(byte) || byte == '-') && open_number(cursor, byte, arena);
  }
}

bool advance_between_lexemes(Cursor& cursor, std::uint8_t byte, Arena& arena) {
  if (is_blank(byte)) return cursor.blanks++ < max_blanks;
  cursor.blanks = 0;
  const Frame& frame = *cursor.frame;
  const Phase phase = cursor.phase;
  if (phase == Phase::value) return open_value(cursor, byte, arena);
  if (phase == Phase::colon) return byte == ':' && enter(cursor, &frame, Phase::value);
  if (phase != Phase::key && static_cast<char>(byte) == (frame.bracket == '[' ? ']' : '}')) {
    return resume_after_value(cursor, close_container(frame, arena));
  }
  if (phase == Phase::first_item) {
    return enter(cursor, begin_item(frame, arena), Phase::value) && open_value(cursor, byte, arena);
  }
  if (phase != Phase::after_value) return byte == '"' && open_key(cursor, arena);
  if (byte != ',') return false;
  if (frame.bracket == '[') return enter(cursor, begin_item(frame, arena), Phase::value);
  return has_next_key(frame, arena) && enter(cursor, &frame, Phase::key);
}

constexpr ByteSet byte_set(std::string_view bytes, std::string_view more = " \n\t\r") {
  ByteSet set{};
  for (const std::string_view part : {bytes, more}) {
    for (const char byte : part) set[static_cast<std::uint8_t>(byte)] = true;
  }
  return set;
}

constexpr ByteSet all_but_controls() {
  ByteSet set{};
  for (std::size_t byte = ' '; byte < set.size(); ++byte) set[byte] = true;
  return set;
}

constexpr ByteSet number_bytes = byte_set("0123456789.eE+-", "");

}  // namespace

Cursor start(const schema::Node& root, Arena& arena) {
  Cursor cursor;
  cursor.frame = arena.copy(Frame{.threads = {arena.copy(Thread{.value = &root}), 1}});
  return cursor;
}

bool advance(Cursor& cursor, std::uint8_t byte, Arena& arena) {
  if (cursor.is_between_lexemes()) return advance_between_lexemes(cursor, byte, arena);
  if (cursor.phase == Phase::string) {
    const auto text = static_cast<char>(byte);
    std::string_view bytes(&text, 1);
    return advance_string(cursor, bytes, arena);
  }
  if (cursor.phase == Phase::number) {
    if (number_bytes[byte]) return advance_number(cursor, byte, arena);
    return close_number(cursor, arena) && advance(cursor, byte, arena);
  }
  if (cursor.phase == Phase::done || *cursor.word != static_cast<char>(byte)) return false;
  return *++cursor.word != '\0' || resume_after_value(cursor, cursor.frame);
}

bool advance(Cursor& cursor, std::string_view bytes, Arena& arena) {
  while (!bytes.empty()) {
    if (cursor.phase == Phase::string) {
      if (!advance_string(cursor, bytes, arena)) return false;
    } else {
      if (!advance(cursor, static_cast<std::uint8_t>(bytes.front()), arena)) return false;
      bytes.remove_prefix(1);
    }
  }
  return true;
}

bool is_complete(Cursor cursor, Arena& arena) {
  if (cursor.phase != Phase::number || cursor.frame->parent) return cursor.phase == Phase::done;
  const Arena::Scope trial(arena);
  return close_number(cursor, arena);
}

const ByteSet& plausible_bytes(Phase phase) {
  static constexpr std::array by_phase = {
      byte_set("\"[{-0123456789ntf"),
      byte_set("\"[{-0123456789ntf]"),
      byte_set("\"}"),
      byte_set("\""),
      byte_set(":"),
      byte_set(",]}"),
      all_but_controls(),
      byte_set("0123456789.eE+-,]}"),
      byte_set("aelrsu", ""),
      byte_set("", ""),
  };
  return by_phase[static_cast<std::size_t>(phase)];
}

}  // namespace ferrule::json
