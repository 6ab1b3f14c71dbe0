#pragma once

// Follows a text byte by byte. There is no separate pass of a lexer: each terminal that the rules
// expect is read by a thread of its own, and only threads that can still be finished are kept.

#include <compare>
#include <cstdint>
#include <deque>
#include <string>
#include <unordered_map>
#include <vector>

#include "grammar/chart.h"
#include "json/cursor.h"

namespace ferrule::grammar {

/// All the ways to read a text that does not end inside a JSON value. Each is made once.
struct Reading {
  /// Within a terminal that began at `set`.
  struct Thread {
    LexState state;
    SetId set;

    auto operator<=>(const Thread&) const = default;
  };
  /// Between terminals.
  struct Gap {
    Context context;
    SetId set;
  };
  /// A JSON value that may start here.
  struct Opening {
    const schema::Node* schema;
    SetId after;
  };

  std::vector<Thread> threads{};
  std::vector<Gap> gaps{};
  std::vector<Opening> openings{};
  bool is_complete = false;
  /// The bytes that have been tried, and where each leads.
  mutable std::string tried{};
  mutable std::vector<const Reading*> successors{};
};

/// A reading, or else the inside of a JSON value.
struct Strand {
  const Reading* reading = nullptr;
  json::Cursor value{};
  /// Where the value leads.
  SetId after = none;
  const Strand* next = nullptr;
};

/// What it points to is immutable, and lives in the recogniser or in an arena.
struct Cursor {
  /// Either may be null. Only a grammar with schemas has further strands.
  const Reading* reading = nullptr;
  const Strand* strands = nullptr;
};

/// Calls `visit` with each strand of `cursor`, until it returns true.
bool any_strand(const Cursor& cursor, const auto& visit) {
  if (cursor.reading != nullptr && visit(Strand{.reading = cursor.reading})) return true;
  for (const Strand* strand = cursor.strands; strand != nullptr; strand = strand->next) {
    if (visit(*strand)) return true;
  }
  return false;
}

/// Not thread-safe.
class Recognizer {
 public:
  explicit Recognizer(const Grammar& grammar) : grammar_(grammar), chart_(grammar) {}

  Cursor start() { return {.reading = reading_at(Chart::start)}; }
  /// Returns whether a valid text goes on with this byte. If not, `cursor` is no longer usable.
  bool advance(Cursor& cursor, std::uint8_t byte, support::Arena& arena);
  static bool is_complete(const Cursor& cursor);

  /// Just after a JSON value, or at the start.
  const Reading* reading_at(SetId set) { return reading_of({}, {{0, set}}); }

  Rest rest(const Reading::Thread& thread) { return best_ending(thread).rest; }
  Rest rest(const Reading& reading) { return best_finish(reading).rest; }
  std::string completion(const Reading& reading);

  Chart& chart() { return chart_; }
  /// Roughly what it holds.
  [[nodiscard]] std::size_t bytes() const { return bytes_ + chart_.bytes(); }

 private:
  struct Finish {
    Rest rest{};
    /// Its state is `none` for a gap.
    Reading::Thread thread{none, none};
    Context context = 0;
  };

  Finish best_ending(const Reading::Thread& thread);
  Finish best_finish(const Reading& reading);
  const Reading* reading_of(std::vector<Reading::Thread> threads, std::vector<Reading::Gap> gaps);
  const Reading* after(const Reading& reading, std::uint8_t byte);
  const Reading* work_out_after(const Reading& reading, std::uint8_t byte);
  const Reading* unite(const Reading& first, const Reading& second);
  void add_gap(std::vector<Reading::Gap>& gaps, Reading::Gap gap);
  void add_reading(Cursor& cursor, const Reading* reading, support::Arena& arena);
  void add_value(Cursor& cursor, Strand value, std::uint8_t byte, support::Arena& arena);

  const Grammar& grammar_;
  Chart chart_;
  std::unordered_map<std::vector<std::uint32_t>, Reading, support::RangeHash> readings_;
  std::size_t bytes_ = 0;
};

}  // namespace ferrule::grammar
