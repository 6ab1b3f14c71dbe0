// Finds the allowed tokens while the cursor is inside a JSON string.
//
// Most of the vocabulary is allowed in a typical string, so running the recogniser on each token
// would be too slow. The string has a *track* for each rule that it can still meet, and the mask is
// their union, made in three passes:
//
// 1. Each pattern track adds the tokens that are cached for its automaton's state, as if the text
//    will be unlike any other. A token that closes the string is an *exit*, and its bytes after the
//    quote are its *remainder*. Each remainder is tested once for all the exits that share it.
// 2. Pass 1 is wrong only along the few texts that the string must not become, such as used keys.
//    A trie of those texts is a *guard*. Each guard is walked beside the vocabulary's trie, and the
//    tokens along it are corrected.
// 3. Each literal track adds the tokens along its spellings, and each span track adds those along
//    the document.
//
// Take an object that allows any keys, and the output {"id":1,"i with the tokens `d`, `dea`, `s":`
// and `d":`. Pass 1 adds the first two from the cache. It adds the other two because their
// remainder, the colon, may follow a key. Pass 2 follows the used key through `d` and the quote,
// and clears every token that begins with those bytes. That removes `d":` but leaves `d`, which may
// still become "idea".
//
// The invariant is that no pass clears a token that another track allows. So where passes 2 and 3
// reach a closing quote, they go on with the whole cursor and not with one track: the walk beyond
// the quote may enter another string, and clear bits there.
//
// With a warm cache, pass 1 costs a few sweeps over a bitset and a loop over the exits. The other
// passes visit only the trie nodes along their texts.

#include <algorithm>

#include "json/place.h"
#include "json/recognizer.h"
#include "json/spans.h"
#include "json/strings.h"
#include "mask/kernels.h"
#include "mask/walker.h"
#include "support/utf8.h"

namespace ferrule::mask {

using json::Cursor;
using json::PatternTrack;
using json::StringDecoder;
using support::Arena;

namespace {

/// Whether the track lives through any text of that many more bytes, whatever finite set is ruled
/// out. Four characters to spare make more texts than an output can hold.
bool takes_any_text(const PatternTrack& track, std::size_t bytes) {
  const regex::Dfa& dfa = track.rule->language().dfa();
  const regex::Bounds& length = track.rule->language().length();
  return dfa.never_dies(track.at.state) &&
         std::max(track.at.written + bytes + 4, length.min) + dfa.farthest() < length.max;
}

/// Whether ruling out finitely many texts kills no beginning of that many more bytes.
bool cannot_run_out(const PatternTrack& track, std::size_t bytes) {
  const regex::Language& language = track.rule->language();
  return takes_any_text(track, bytes) ||
         (language.length().max == support::unbounded && language.dfa().is_endless_everywhere());
}

/// In a unique tuple, a string of a vast language can use up the one value of a later item.
bool is_in_unique_tuple(const json::Frame& frame) {
  const auto is_tuple = [](const json::Thread& thread) {
    return thread.is_unique_array() && thread.array->shape().positions.size() > 1;
  };
  for (const json::Frame* level = &frame; level->records; level = level->parent) {
    if (std::ranges::any_of(level->threads, is_tuple)) return true;
  }
  return false;
}

/// Whether what a remainder does can depend on the very text that it follows.
bool depends_on_text(const TokenIndex::Remainder& remainder, const Cursor& cursor,
                     const PatternTrack& track) {
  if (cursor.string->is_key) return remainder.has_comma;
  if (!cursor.frame->records) return false;
  return remainder.spells_text || (remainder.has_comma && (!track.rule->language().is_vast() ||
                                                           is_in_unique_tuple(*cursor.frame)));
}

bool can_advance(Cursor cursor, std::string_view bytes, Arena& arena) {
  const Arena::Scope trial(arena);
  return json::advance(cursor, bytes, arena);
}

std::uint8_t first_byte(char32_t code) {
  if (code < 0x80) return static_cast<std::uint8_t>(code);
  return static_cast<std::uint8_t>(support::encode_utf8({&code, 1}).front());
}

}  // namespace

/// One visit to a string.
struct Walker::StringWalk {
  const Cursor& cursor;
  /// The depth of the node at which the cursor stands.
  std::size_t depth;
  /// Whether only the subtrees that hold a quote are in doubt.
  bool only_exits = false;
  /// The track whose guard is being followed; null for the texts of possible duplicates.
  const PatternTrack* track = nullptr;
  /// Whether no pattern track accepts the texts of that guard.
  bool is_fatal = false;
  /// Closing quotes that were settled lately. Many tracks may lead to one.
  std::array<const Node*, 4> settled{};
  std::size_t settled_count = 0;
};

/// How far a walk has followed a guard.
struct Walker::GuardPoint {
  const schema::TextTrie* guard;
  schema::TextPosition at;
  StringDecoder decoder;
};

void Walker::descend_in_string(const Node& node, const Cursor& cursor) {
  const json::StringLexeme& string = *cursor.string;
  const auto widest = std::ranges::find_if(string.patterns, [&](const PatternTrack& track) {
    return takes_any_text(track, node.height);
  });
  // If one track allows every token that stays inside the string, the others can add only exits.
  const bool has_all_inside = widest != string.patterns.end();
  if (string.patterns.size() == 1) {
    add_patterns(node, cursor, string.patterns, false);
  } else if (!string.patterns.empty()) {
    // Tracks with one automaton and the same bounds allow the same tokens, and go together.
    const Arena::Scope scope(arena_);
    PatternTrack* const begin = arena_.array<PatternTrack>(string.patterns.size());
    PatternTrack* const end = std::ranges::copy(string.patterns, begin).out;
    if (has_all_inside) std::swap(*begin, begin[widest - string.patterns.begin()]);
    for (PatternTrack* first = begin; first != end;) {
      const regex::Language& language = first->rule->language();
      PatternTrack* const others = std::partition(first + 1, end, [&](const PatternTrack& track) {
        const regex::Language& its = track.rule->language();
        return &its.dfa() == &language.dfa() && its.length() == language.length();
      });
      add_patterns(node, cursor, {first, others}, has_all_inside && first != begin);
      first = others;
    }
  }
  clear_if_stale();
  StringWalk walk{.cursor = cursor, .depth = node.depth};
  if (!string.patterns.empty()) correct_guarded(walk, node, has_all_inside);
  walk.only_exits = has_all_inside;
  for (const json::LiteralTrack& track : string.literals)
    follow_literals(walk, node, track, string.depth);
  for (const json::SpanTrack& track : string.spans) follow_spans(walk, node, track, string.decoder);
}

void Walker::add_patterns(const Node& node, const Cursor& cursor, Tracks tracks, bool only_exits) {
  const schema::TextPosition& at = tracks.front().at;
  const regex::Language& language = tracks.front().rule->language();
  const auto tokens = index_.string_tokens(
      {node, language, at.state, at.written, cursor.string->decoder, only_exits});
  add_inside(*tokens, language.length().max - at.written);
  add_exits(*tokens, node, cursor, tracks);
}

void Walker::add_inside(const StringTokens& tokens, std::uint64_t room) {
  for (const auto& [distance, layer] : tokens.layers) {
    if (distance > room) break;
    const Bits* short_enough = index_.at_most_chars(room - distance);
    if (is_stale_ && !short_enough) {
      copy_bits(bits_, layer);
    } else if (is_stale_) {
      assign_common(bits_, layer, *short_enough);
    } else {
      add_common(bits_, layer, short_enough ? *short_enough : layer);
    }
    is_stale_ = false;
  }
  clear_if_stale();
  const bool all_fit = tokens.needs.empty() || tokens.needs.back() <= room;
  const std::size_t count =
      all_fit ? tokens.ids.size()
              : std::ranges::upper_bound(tokens.needs, room) - tokens.needs.begin();
  for (const std::uint32_t id : std::span(tokens.ids).first(count)) set_bit(bits_, id);
}

void Walker::add_exits(const StringTokens& tokens, const Node& node, const Cursor& cursor,
                       Tracks tracks) {
  const PatternTrack& track = tracks.front();
  if (tokens.exits.empty()) return;
  const Arena::Scope scope(arena_);
  const std::span<const MaskWord> allowed = remainders_after(tokens, cursor, tracks);
  const regex::Bounds length = track.rule->language().length();
  const std::uint64_t written = track.at.written;
  std::uint32_t begin = 0;
  for (const auto [remainder, end] : tokens.groups) {
    const std::span<const StringTokens::Exit> exits(&tokens.exits[begin], end - begin);
    begin = end;
    if (!has_bit(allowed, remainder)) continue;
    const bool needs_trial = depends_on_text(index_.remainders()[remainder], cursor, track);
    for (const StringTokens::Exit& exit : exits) {
      if (!length.contains(written + exit.chars)) continue;
      if (needs_trial && !can_advance(cursor, trie_.text(exit.item).substr(node.depth), arena_))
        continue;
      set_bit(bits_, exit.id);
    }
  }
}

std::span<const MaskWord> Walker::remainders_after(const StringTokens& tokens, Cursor cursor,
                                                   Tracks tracks) {
  const PatternTrack& track = tracks.front();
  const json::Frame* frame = cursor.frame;
  const bool is_key = cursor.string->is_key;
  for (const ExitMemo::Entry& entry : memo_.entries) {
    if (entry.frame == frame && entry.rule == track.rule && entry.goal == track.goal &&
        entry.track_count == tracks.size() && entry.is_key == is_key) {
      return entry.remainders;
    }
  }

  const std::size_t words = words_for(index_.remainders().size());
  const std::span<MaskWord> allowed(arena_.array<MaskWord>(words), words);
  std::ranges::fill(allowed, 0);
  if (!json::close_as_novel_text(cursor, tracks, arena_)) return allowed;
  constexpr std::size_t few = 8;
  if (tokens.groups.size() <= few) {
    for (const StringTokens::ExitGroup& group : tokens.groups) {
      if (can_advance(cursor, index_.remainders()[group.remainder].text, arena_))
        set_bit(allowed, group.remainder);
    }
    return allowed;
  }
  Walker(index_, allowed, memo_, arena_).enter(index_.remainder_root(), cursor);
  if (frame == lasting_frame_) {
    ExitMemo::Entry& entry = memo_.entries[memo_.next++ % memo_.entries.size()];
    entry.frame = frame;
    entry.rule = track.rule;
    entry.goal = track.goal;
    entry.track_count = tracks.size();
    entry.is_key = is_key;
    entry.remainders.assign(allowed.begin(), allowed.end());
  }
  return allowed;
}

void Walker::correct_guarded(StringWalk& walk, const Node& node, bool has_all_inside) {
  const json::StringLexeme& string = *walk.cursor.string;
  walk.is_fatal = string.patterns.size() == 1;
  for (const PatternTrack& track : string.patterns) {
    if (!track.at.is_guarded()) continue;
    walk.track = &track;
    walk.only_exits = has_all_inside || cannot_run_out(track, node.height);
    for (const schema::TextTrie* guard : {track.at.excluded, track.at.used}) {
      if (guard) follow_guard(walk, node, {guard, track.at, string.decoder});
    }
  }
  if (!walk.cursor.frame->records) return;
  const Arena::Scope scope(arena_);
  walk.only_exits = true;
  walk.track = nullptr;
  walk.is_fatal = false;
  if (const schema::TextTrie* duplicates = json::duplicate_texts(walk.cursor, arena_)) {
    follow_guard(walk, node, {duplicates, {}, string.decoder});
  }
}

void Walker::follow_guard(StringWalk& walk, const Node& node, const GuardPoint& point) {
  if (walk.only_exits && !node.has_any(kind::quote)) return;
  const auto step = [&](std::uint8_t byte) {
    const Node* child = trie_.child(node, byte);
    if (child && (!walk.only_exits || byte == '"' || child->has_any(kind::quote)))
      step_guard(walk, *child, byte, point);
  };
  if (point.decoder.is_pending()) return void(std::ranges::for_each(trie_.labels(node), step));
  if (point.guard->ends_here) step('"');
  if (node.has_any(kind::special)) step('\\');
  std::uint8_t previous = 0;
  for (const schema::TextTrie::Edge& edge : point.guard->edges) {
    const std::uint8_t byte = first_byte(edge.code);
    if (byte != previous && byte != '"' && byte != '\\') step(byte);
    previous = byte;
  }
}

void Walker::step_guard(StringWalk& walk, const Node& child, std::uint8_t byte, GuardPoint point) {
  const StringDecoder::Result result = point.decoder.feed(byte);
  if (result == StringDecoder::Result::invalid) return;
  if (result == StringDecoder::Result::closing_quote)
    return walk.is_fatal ? forbid(child) : settle_closing(walk, child);
  const schema::StringRule* rule = walk.track ? walk.track->rule : nullptr;
  if (result == StringDecoder::Result::character) {
    point.guard = after(point.guard, point.decoder.character());
    if (!point.guard) return;
    if (rule) point.at = rule->next(point.at, point.decoder.character());
    // What the language itself refuses was never added.
    if (rule && !rule->language().is_live(point.at.state, point.at.written)) return;
  }
  const bool is_live =
      walk.only_exits || !rule ||
      (point.decoder.is_pending() ? json::can_finish_character({rule, point.at, 0}, point.decoder)
                                  : rule->is_live(point.at));
  if (is_live || can_advance(walk.cursor, trie_.path(child, walk.depth), arena_)) {
    follow_guard(walk, child, point);
  } else {
    forbid(child);
  }
}

void Walker::follow_literals(StringWalk& walk, const Node& node, json::LiteralTrack track,
                             std::size_t depth) {
  const schema::LiteralSet& set = *track.set;
  const std::uint32_t end = track.end;
  for (std::uint32_t first = track.next_usable(track.begin); first < end;) {
    const std::string& spelling = set[first].spelling;
    const auto byte = static_cast<std::uint8_t>(spelling[depth]);
    track.begin = first;
    track.end = set.first_from(first + 1, end, depth, byte + 1);
    if (const Node* child = trie_.child(node, byte); child && depth + 1 == spelling.size()) {
      settle_closing(walk, *child);
    } else if (child) {
      allow(child->begin, child->own_end);
      if (walk.only_exits ? child->has_any(kind::quote) : child->child_count > 0) {
        follow_literals(walk, *child, track, depth + 1);
      }
    }
    first = std::exchange(track.end, end);
    first = track.next_usable(first);
  }
}

void Walker::follow_spans(StringWalk& walk, const Node& node, const json::SpanTrack& track,
                          const StringDecoder& decoder) {
  const regex::CharRange live = track.rule->live_span(track.at);
  const std::span<const std::uint8_t> labels = trie_.labels(node);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (!decoder.is_pending() && !json::may_begin(live, labels[i])) continue;
    const Node& child = trie_.children(node)[i];
    if (walk.only_exits && labels[i] != '"' && !child.has_any(kind::quote)) continue;
    json::SpanTrack next = track;
    StringDecoder fed = decoder;
    const StringDecoder::Result result = fed.feed(labels[i]);
    if (!json::advance_span(next, fed, result)) continue;
    if (result == StringDecoder::Result::closing_quote) {
      settle_closing(walk, child);
      continue;
    }
    allow(child.begin, child.own_end);
    if (child.child_count > 0) follow_spans(walk, child, next, fed);
  }
}

void Walker::settle_closing(StringWalk& walk, const Node& quote) {
  if (std::ranges::count(walk.settled, &quote) > 0) return;
  walk.settled[walk.settled_count++ % walk.settled.size()] = &quote;
  // Take back what pass 1 assumed for these tokens, and let the recogniser decide.
  if (!walk.is_fatal && !walk.cursor.string->patterns.empty()) forbid(quote);
  const Arena::Scope trial(arena_);
  Cursor closed = walk.cursor;
  if (json::advance(closed, trie_.path(quote, walk.depth), arena_)) enter(quote, closed);
}

}  // namespace ferrule::mask
