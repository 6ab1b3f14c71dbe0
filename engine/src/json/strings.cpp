#include "json/strings.h"

#include <algorithm>
#include <optional>

#include "json/frames.h"
#include "json/spans.h"
#include "schema/rules/distinct.h"
#include "schema/spelling.h"
#include "support/utf8.h"

namespace ferrule::json {
namespace {

using schema::LiteralSet;
using schema::ObjectRule;
using support::Arena;

/// Collects the tracks of a string that is being opened.
class Tracks {
 public:
  Tracks(std::size_t literal_room, std::size_t pattern_room, Arena& arena)
      : arena_(arena),
        string_{.literals = {arena.array<LiteralTrack>(literal_room), 0},
                .patterns = {arena.array<PatternTrack>(pattern_room), 0}} {}

  void add(const LiteralSet& set, Goal goal) {
    push(string_.literals, {&set, nullptr, 0, set.size(), goal});
  }

  /// Adds one literal to the track for that set and goal.
  void add(const LiteralSet& set, std::uint32_t index, Goal goal) {
    const auto is_same = [&](const LiteralTrack& track) {
      return track.set == &set && track.goal == goal;
    };
    auto* track = std::to_address(std::ranges::find_if(string_.literals, is_same));
    if (track == std::to_address(string_.literals.end())) {
      const std::size_t words = (set.size() + 63) / 64;
      auto* usable = arena_.array<std::uint64_t>(words);
      std::fill_n(usable, words, 0);
      push(string_.literals, {&set, usable, index, index, goal});
    }
    track->usable[index / 64] |= std::uint64_t{1} << (index % 64);
    track->begin = std::min(track->begin, index);
    track->end = std::max(track->end, index + 1);
  }

  void add(const schema::StringRule& rule, const schema::TextTrie* used, Goal goal) {
    const auto is_same = [&](const PatternTrack& track) {
      return track.rule == &rule && track.at.used == used && track.goal == goal;
    };
    const schema::TextPosition start = rule.start(used);
    if (std::ranges::none_of(string_.patterns, is_same) && (!used || rule.is_live(start))) {
      push(string_.patterns, {&rule, start, goal});
    }
  }

  /// Adds the span rules of every goal, of which there are `room`.
  void add_spans(const Frame& frame, std::size_t room) {
    string_.spans = {arena_.array<SpanTrack>(room), 0};
    for_each_goal(frame, [&](const Thread& thread) {
      for (const schema::SpanRule* rule : thread.value->spans) {
        const schema::SpanPosition start = rule->start(thread.forbidden->strings);
        if (rule->is_live(start)) push(string_.spans, {rule, start, thread.goal});
      }
    });
  }

  bool open(Cursor& cursor, bool is_key) {
    if (!string_.has_tracks()) return false;
    string_.is_key = is_key;
    cursor.string = arena_.copy(string_);
    cursor.phase = Phase::string;
    return true;
  }

 private:
  template <class Track>
  static void push(std::span<Track>& tracks, const Track& track) {
    tracks = {tracks.data(), tracks.size() + 1};
    tracks.back() = track;
  }

  Arena& arena_;
  StringLexeme string_;
};

/// Calls `visit` with each thread that `thread` becomes by taking `key` under `wildcard`.
template <class Visit>
void take_wildcard(const Frame& frame, const Thread& thread, const ObjectRule::Wildcard& wildcard,
                   std::optional<std::string_view> key, Arena& arena, const Visit& visit) {
  for (const schema::Choice& choice : wildcard.choices) {
    const std::optional<schema::Progress> progress = thread.object->take(thread.progress, choice);
    if (!progress) continue;
    Thread next = thread;
    next.progress = *progress;
    next.value = choice.value;
    if (!key) next.duplicates = nullptr;
    if (admit(frame, key.value_or(""), next, arena)) visit(next);
  }
}

std::optional<Thread> take_property(const Frame& frame, const Thread& thread,
                                    std::uint32_t property, Arena& arena) {
  Thread next = thread;
  next.progress = thread.object->take(thread.progress, property, arena);
  next.value = thread.object->shape().properties[property].value;
  if (!admit(frame, thread.object->name(property).text, next, arena)) return std::nullopt;
  return next;
}

/// The used keys, and those keys of possible duplicates that would leave no way to differ from
/// them.
const schema::TextTrie* unusable_keys(const Frame& frame, const Thread& thread,
                                      const ObjectRule::Wildcard& wildcard, Arena& arena) {
  const schema::TextTrie* keys = frame.used_keys;
  std::uint64_t count = 0;
  for (const schema::ValueList* duplicate = thread.duplicates; duplicate;
       duplicate = duplicate->next)
    ++count;
  const schema::Choice& plain = wildcard.choices[0];
  if (count == 0 || (thread.object->take(thread.progress, plain) &&
                     schema::has_at_least(*plain.value, count + 1)))
    return keys;

  Arena scratch;
  const schema::TextTrie* tried = frame.used_keys;
  for (const schema::ValueList* duplicate = thread.duplicates; duplicate;
       duplicate = duplicate->next) {
    for (const schema::Value& member : duplicate->value->members) {
      if (contains(tried, member.key)) continue;
      tried = with_text(tried, member.key, scratch);
      bool is_usable = false;
      take_wildcard(frame, thread, wildcard, member.key, scratch,
                    [&](const Thread&) { is_usable = true; });
      if (!is_usable) keys = with_text(keys, member.key, arena);
    }
  }
  return keys;
}

/// The tracks that accept a string at its closing quote, each literal one narrowed to the literal.
struct Match {
  std::span<const LiteralTrack> literals{};
  std::span<const PatternTrack> patterns{};
  std::span<const SpanTrack> spans{};
  /// Unset if it is novel, or if nothing needs it.
  std::optional<std::string_view> text{};
};

const Frame* take_key(const Frame& frame, const Match& match, Arena& arena) {
  std::size_t room = 0;
  for (const Thread& thread : frame.threads)
    room += std::size_t{1} << thread.object->shape().obligation_count;
  auto* threads = arena.array<Thread>(room);
  std::size_t count = 0;
  for (const Thread& thread : frame.threads) {
    const ObjectRule& rule = *thread.object;
    const auto named = std::ranges::find(match.literals, rule.shape().names, &LiteralTrack::set);
    if (named != match.literals.end()) {
      const std::uint32_t property = (*named->set)[named->begin].source;
      if (!rule.can_take(thread.progress, property)) continue;
      if (const auto next = take_property(frame, thread, property, arena)) threads[count++] = *next;
    } else {
      for (const ObjectRule::Wildcard& wildcard : rule.shape().wildcards) {
        if (std::ranges::count(match.patterns, wildcard.keys, &PatternTrack::rule) == 0) continue;
        take_wildcard(frame, thread, wildcard, match.text, arena,
                      [&](const Thread& next) { threads[count++] = next; });
      }
    }
  }
  Frame* next = with_threads(frame, {threads, count}, arena);
  if (!next) return nullptr;
  next->key = match.text.value_or("");
  if (match.text && !match.patterns.empty())
    next->used_keys = with_text(frame.used_keys, *match.text, arena);
  return next;
}

bool close(Cursor& cursor, const Match& match, Arena& arena) {
  const Frame& frame = *cursor.frame;
  if (cursor.string->is_key) {
    cursor.frame = take_key(frame, match, arena);
    cursor.phase = Phase::colon;
    return cursor.frame != nullptr;
  }
  Outcome outcome(frame, arena);
  for (const LiteralTrack& track : match.literals) outcome.meet(track.goal);
  for (const PatternTrack& track : match.patterns) outcome.meet(track.goal);
  for (const SpanTrack& track : match.spans) outcome.meet(track.goal);
  const schema::Value* value = nullptr;
  if (frame.records && match.text) {
    value = arena.copy(schema::Value{arena.store(schema::quoted(*match.text)), *match.text});
  }
  return resume_after_value(cursor, finish_value(frame, outcome, value, arena));
}

template <class Track, class Keep>
void keep_if(std::span<Track>& tracks, const Keep& keep) {
  std::size_t count = 0;
  for (Track& track : tracks) {
    if (keep(track)) tracks[count++] = track;
  }
  tracks = tracks.first(count);
}

template <class Track>
std::span<Track> copy_of(std::span<Track> tracks, Arena& arena) {
  auto* copy = arena.array<Track>(tracks.size());
  return {copy, std::ranges::copy(tracks, copy).out};
}

/// Returns whether the byte closes the string for the tracks that are left.
bool feed(StringLexeme& string, std::uint8_t byte, bool keeps_text, Arena& arena) {
  keep_if(string.literals, [&](LiteralTrack& track) {
    track.end = track.set->first_from(track.begin, track.end, string.depth, byte + 1);
    track.begin =
        track.next_usable(track.set->first_from(track.begin, track.end, string.depth, byte));
    return track.begin < track.end;
  });
  ++string.depth;
  if (!string.is_decoded()) {
    if (byte != '"' || string.literals.empty()) return false;
    const LiteralTrack& track = string.literals.front();
    return (*track.set)[track.begin].spelling.size() == string.depth;
  }

  using Result = StringDecoder::Result;
  const Result result = string.decoder.feed(byte);
  keep_if(string.patterns, [&](PatternTrack& track) {
    if (result == Result::character) {
      track.at = track.rule->next(track.at, string.decoder.character());
      return track.rule->is_live(track.at);
    }
    if (result == Result::closing_quote) return track.rule->accepts(track.at);
    return result == Result::pending && can_finish_character(track, string.decoder);
  });
  if (!string.spans.empty()) [[unlikely]] {
    keep_if(string.spans,
            [&](SpanTrack& track) { return advance_span(track, string.decoder, result); });
  }
  if (result == Result::character && keeps_text) {
    string.text = arena.copy(TextLink{string.text, string.decoder.character()});
  }
  return result == Result::closing_quote;
}

}  // namespace

bool can_finish_character(const PatternTrack& track, const StringDecoder& decoder) {
  if (!track.at.is_guarded() && track.rule->language().dfa().accepts_everything()) {
    return track.at.written < track.rule->language().length().max;
  }
  return std::ranges::any_of(decoder.candidates(), [&](regex::CharRange range) {
    return track.rule->can_go_on_with(track.at, range);
  });
}

bool open_string(Cursor& cursor, Arena& arena) {
  const Frame& frame = *cursor.frame;
  std::size_t pattern_room = 0;
  std::size_t span_room = 0;
  for_each_goal(frame, [&](const Thread& thread) {
    pattern_room += thread.value->strings.size();
    span_room += thread.value->spans.size();
  });
  Tracks tracks(frame.threads.size(), pattern_room, arena);
  if (span_room > 0) [[unlikely]]
    tracks.add_spans(frame, span_room);
  for_each_goal(frame, [&](const Thread& thread) {
    const schema::TextTrie* used = thread.forbidden->strings;
    for (const schema::StringRule* rule : thread.value->strings)
      tracks.add(*rule, used, thread.goal);
    const LiteralSet* set = thread.value->literals;
    if (set && !used) tracks.add(*set, thread.goal);
    for (std::uint32_t i = 0; set && used && i < set->size(); ++i) {
      if (!contains(used, (*set)[i].text)) tracks.add(*set, i, thread.goal);
    }
  });
  return tracks.open(cursor, false);
}

bool open_key(Cursor& cursor, Arena& arena) {
  const Frame& frame = *cursor.frame;
  std::size_t pattern_room = 0;
  for (const Thread& thread : frame.threads)
    pattern_room += thread.object->shape().wildcards.size();
  Tracks tracks(frame.threads.size(), pattern_room, arena);
  for (const Thread& thread : frame.threads) {
    const ObjectRule& rule = *thread.object;
    const LiteralSet& names = *rule.shape().names;
    rule.for_each_next(thread.progress, [&](std::uint32_t property) {
      if (thread.duplicates) {
        const Arena::Scope trial(arena);
        if (!take_property(frame, thread, property, arena)) return;
      }
      tracks.add(names, names.place_of(property), 0);
    });
    for (const ObjectRule::Wildcard& wildcard : rule.shape().wildcards) {
      if (!rule.can_take(thread.progress, wildcard)) continue;
      tracks.add(*wildcard.keys, unusable_keys(frame, thread, wildcard, arena), 0);
    }
  }
  return tracks.open(cursor, true);
}

bool has_next_key(const Frame& frame, Arena& arena) {
  for (const Thread& thread : frame.threads) {
    if (!thread.duplicates && thread.object->has_next_property(thread.progress)) return true;
  }
  const Arena::Scope trial(arena);
  Cursor cursor;
  cursor.frame = &frame;
  return open_key(cursor, arena);
}

bool advance_string(Cursor& cursor, std::string_view& bytes, Arena& arena) {
  StringLexeme& string = *arena.copy(*cursor.string);
  string.literals = copy_of(string.literals, arena);
  string.patterns = copy_of(string.patterns, arena);
  if (!string.spans.empty()) [[unlikely]]
    string.spans = copy_of(string.spans, arena);
  cursor.string = &string;
  const bool keeps_text = string.is_key || cursor.frame->records;
  while (!bytes.empty()) {
    const bool closes = feed(string, bytes.front(), keeps_text, arena);
    bytes.remove_prefix(1);
    if (!string.has_tracks()) return false;
    if (!closes) continue;
    Match match{string.literals, string.patterns, string.spans};
    if (!string.literals.empty()) {
      match.text = (*string.literals[0].set)[string.literals[0].begin].text;
    } else if (keeps_text) {
      match.text = arena.store(text_of(string));
    }
    return close(cursor, match, arena);
  }
  return true;
}

bool close_as_novel_text(Cursor& cursor, std::span<const PatternTrack> tracks, Arena& arena) {
  return close(cursor, {.patterns = tracks}, arena);
}

std::string text_of(const StringLexeme& string) {
  std::u32string codes;
  for (const TextLink* link = string.text; link; link = link->previous) codes += link->code;
  std::ranges::reverse(codes);
  return support::encode_utf8(codes);
}

}  // namespace ferrule::json
