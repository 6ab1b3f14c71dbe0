#pragma once

// The state of a JSON text so far.
//
// All the ways in which the text may yet satisfy the schema open and close on the same brackets, so
// there is one stack. A frame has a thread for each way that its array or object can still go. A
// value that is being read has a track for each rule that it can still meet, and when it ends, the
// threads that none of its tracks satisfied are dropped. Every thread and track can be finished.
//
// Everything that a cursor points to is immutable and lives in an arena, so a copy of the cursor is
// a fork of the state.

#include <bit>
#include <cstdint>
#include <span>
#include <string_view>

#include "json/string_decoder.h"
#include "schema/rules/graph.h"
#include "schema/rules/value.h"
#include "schema/verbatim/span_rule.h"

namespace ferrule::json {

/// The longest run of white space.
constexpr std::uint8_t max_blanks = 64;

/// The index of a thread in a frame. Threads that want the same of a value share the first one's.
using Goal = std::uint32_t;

struct Thread {
  /// One of these is set, except at the root.
  const schema::ArrayRule* array = nullptr;
  const schema::ObjectRule* object = nullptr;
  schema::Progress progress{};
  /// Its possible duplicates: values that the container must not become, and that it equals so far.
  const schema::ValueList* duplicates = nullptr;
  /// What it serves in the parent frame.
  Goal serves = 0;

  /// What it wants of the member being written.
  Goal goal = 0;
  const schema::Node* value = nullptr;
  const schema::ValueSet* forbidden = &schema::no_values;

  [[nodiscard]] bool is_unique_array() const { return array && array->shape().is_unique; }
};

struct Frame {
  const Frame* parent = nullptr;
  std::span<const Thread> threads{};
  /// `[`, `{`, or zero at the root.
  char bracket = 0;
  /// Whether some `uniqueItems` needs to know the values of the members.
  bool records = false;
  /// The key of the latest member.
  std::string_view key{};
  /// The keys that were taken as wildcards.
  const schema::TextTrie* used_keys = nullptr;
  const schema::ValueSet* used_items = &schema::no_values;
  const schema::ValueList* members = nullptr;
};

/// The strings of a finite set that begin with the bytes so far.
struct LiteralTrack {
  const schema::LiteralSet* set;
  /// A bit for each that may be used; null for all.
  std::uint64_t* usable;
  std::uint32_t begin;
  std::uint32_t end;
  Goal goal;

  /// The first usable one from `index`, or something not below `end`.
  [[nodiscard]] std::uint32_t next_usable(std::uint32_t index) const {
    for (; usable && index < end; index = (index | 63) + 1) {
      const std::uint64_t bits = usable[index / 64] >> (index % 64);
      if (bits != 0) return index + std::countr_zero(bits);
    }
    return index;
  }
};

struct PatternTrack {
  const schema::StringRule* rule;
  schema::TextPosition at;
  Goal goal;
};

struct SpanTrack {
  const schema::SpanRule* rule;
  schema::SpanPosition at;
  Goal goal;
};

/// The characters of a string, the newest first.
struct TextLink {
  const TextLink* previous;
  char32_t code;
};

struct StringLexeme {
  std::span<LiteralTrack> literals{};
  std::span<PatternTrack> patterns{};
  std::span<SpanTrack> spans{};
  /// Bytes since the opening quote.
  std::size_t depth = 0;
  /// These two follow the text only while it `is_decoded`.
  StringDecoder decoder{};
  const TextLink* text = nullptr;
  bool is_key = false;

  [[nodiscard]] bool is_decoded() const { return !patterns.empty() || !spans.empty(); }
  [[nodiscard]] bool has_tracks() const { return !literals.empty() || is_decoded(); }
};

struct NumberTrack {
  const schema::NumberRule* rule;
  const schema::TextTrie* used;
  Goal goal;
  /// This many further digits may be anything.
  int free_digits;
};

struct NumberLexeme {
  std::span<const NumberTrack> tracks;
  std::string_view text;
};

/// What comes next. White space may come first in the phases before `string`.
enum class Phase : std::uint8_t {
  value,
  first_item,
  first_key,
  key,
  colon,
  after_value,
  string,
  number,
  word,
  done,
};

struct Cursor {
  const Frame* frame = nullptr;
  union {
    const StringLexeme* string = nullptr;
    const NumberLexeme* number;
    /// The rest of `true`, `false` or `null`. The frame is already the one after it.
    const char* word;
  };
  Phase phase = Phase::value;
  std::uint8_t blanks = 0;

  [[nodiscard]] bool is_between_lexemes() const { return phase < Phase::string; }
  [[nodiscard]] bool is_in_scalar() const {
    return phase == Phase::number || phase == Phase::word ||
           (phase == Phase::string && !string->is_key);
  }
};

constexpr bool is_blank(std::uint8_t byte) {
  return byte == ' ' || byte == '\n' || byte == '\t' || byte == '\r';
}

constexpr bool is_digit(std::uint8_t byte) { return byte >= '0' && byte <= '9'; }

}  // namespace ferrule::json
