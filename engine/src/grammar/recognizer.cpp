#include "grammar/recognizer.h"

#include <utility>

#include "json/recognizer.h"
#include "support/sorted.h"

namespace ferrule::grammar {

using support::Arena;
using support::unbounded;

Recognizer::Finish Recognizer::best_ending(const Reading::Thread& thread) {
  const Lexer::State& state = grammar_.lexer[thread.state];
  Finish best;
  for (const Lexer::Ending& ending : state.endings) {
    if (ending.bytes >= best.rest.bytes) break;
    Rest rest = chart_.rest(thread.set, state.terminal, ending.context);
    rest.bytes = support::add(ending.bytes, rest.bytes);
    if (rest.bytes < best.rest.bytes) best = {rest, thread, ending.context};
  }
  return best;
}

Recognizer::Finish Recognizer::best_finish(const Reading& reading) {
  Finish best;
  for (const auto& [context, set] : reading.gaps) {
    if (const Rest rest = chart_.rest(set, none, context); rest.bytes < best.rest.bytes)
      best = {rest, {none, set}, context};
  }
  for (const Reading::Thread& thread : reading.threads) {
    if (const Finish finish = best_ending(thread); finish.rest.bytes < best.rest.bytes)
      best = finish;
  }
  return best;
}

std::string Recognizer::completion(const Reading& reading) {
  const auto [rest, thread, context] = best_finish(reading);
  std::string text;
  if (thread.state != none) grammar_.lexer.spell(thread.state, context, text);
  chart_.spell_finish(thread.set,
                      thread.state == none ? none : grammar_.lexer[thread.state].terminal, context,
                      text);
  return text;
}

const Reading* Recognizer::reading_of(std::vector<Reading::Thread> threads,
                                      std::vector<Reading::Gap> gaps) {
  if (threads.empty() && gaps.empty()) return nullptr;
  support::sort_and_deduplicate(threads);
  std::ranges::sort(gaps, {}, &Reading::Gap::context);
  std::vector<std::uint32_t> key{static_cast<std::uint32_t>(threads.size())};
  for (const auto& [state, set] : threads) key.insert(key.end(), {state, set});
  for (const auto& [context, set] : gaps) key.insert(key.end(), {context, set});
  const auto [entry, is_new] = readings_.try_emplace(std::move(key));
  Reading& reading = entry->second;
  if (!is_new) return &reading;

  reading = {.threads = std::move(threads), .gaps = std::move(gaps)};
  for (const auto& [context, set] : reading.gaps) {
    reading.is_complete |= chart_.is_complete(set);
    for (const Symbol terminal : chart_.expected(set)) {
      const schema::Graph* schema = grammar_.productions.terminals[terminal].schema.get();
      if (schema && chart_.rest(set, terminal, 0).bytes != unbounded)
        reading.openings.push_back({schema->root, chart_.after(set, terminal)});
    }
  }
  bytes_ += 2 * (sizeof(Reading) + entry->first.size() * sizeof(std::uint32_t));
  return &reading;
}

const Reading* Recognizer::after(const Reading& reading, std::uint8_t byte) {
  const std::size_t known = reading.tried.find(static_cast<char>(byte));
  if (known != std::string::npos) return reading.successors[known];
  const Reading* next = work_out_after(reading, byte);
  reading.successors.push_back(next);
  reading.tried += static_cast<char>(byte);
  bytes_ += 16;
  return next;
}

const Reading* Recognizer::work_out_after(const Reading& reading, std::uint8_t byte) {
  const Lexer& lexer = grammar_.lexer;
  std::vector<Reading::Thread> threads;
  std::vector<Reading::Gap> gaps;
  const auto step = [&](LexState from, SetId set) {
    const LexState to = follow(lexer[from].arcs, byte);
    if (to == none || rest({to, set}).bytes == unbounded) return;
    const Lexer::State& state = lexer[to];
    if (!state.arcs.empty()) threads.push_back({to, set});
    if (state.exit == none || chart_.rest(set, state.terminal, state.exit).bytes == unbounded)
      return;
    add_gap(gaps, {state.exit, chart_.after(set, state.terminal)});
  };
  for (const auto& [state, set] : reading.threads) step(state, set);
  for (const auto& [context, set] : reading.gaps) {
    for (const Symbol terminal : chart_.expected(set)) {
      if (lexer.first_bytes_of(terminal)[byte]) step(lexer.entry(terminal, context), set);
    }
  }
  return reading_of(std::move(threads), std::move(gaps));
}

const Reading* Recognizer::unite(const Reading& first, const Reading& second) {
  std::vector<Reading::Thread> threads = first.threads;
  threads.insert(threads.end(), second.threads.begin(), second.threads.end());
  std::vector<Reading::Gap> gaps = first.gaps;
  for (const Reading::Gap& gap : second.gaps) add_gap(gaps, gap);
  return reading_of(std::move(threads), std::move(gaps));
}

/// Joining the sets that end at one byte keeps an ambiguous grammar polynomial.
void Recognizer::add_gap(std::vector<Reading::Gap>& gaps, Reading::Gap gap) {
  const auto twin = std::ranges::find(gaps, gap.context, &Reading::Gap::context);
  if (twin == gaps.end()) return gaps.push_back(gap);
  twin->set = chart_.unite(twin->set, gap.set);
}

void Recognizer::add_reading(Cursor& cursor, const Reading* reading, Arena& arena) {
  if (reading == nullptr ||
      any_strand(cursor, [&](const Strand& strand) { return strand.reading == reading; }))
    return;
  // Kept apart, readings have just the reserves that a mask found for them. But each JSON value in
  // an ambiguous rule could double their number.
  constexpr int max_apart = 8;
  int count = 0;
  if (cursor.reading == nullptr) {
    cursor.reading = reading;
  } else if (any_strand(cursor, [&](const Strand& strand) {
               return strand.reading && ++count == max_apart;
             })) {
    cursor.reading = unite(*cursor.reading, *reading);
  } else {
    cursor.strands = arena.copy(Strand{.reading = reading, .next = cursor.strands});
  }
}

void Recognizer::add_value(Cursor& cursor, Strand value, std::uint8_t byte, Arena& arena) {
  if (!json::advance(value.value, byte, arena)) return;
  if (json::is_complete(value.value, arena)) add_reading(cursor, reading_at(value.after), arena);
  if (value.value.phase == json::Phase::done) return;
  value.next = cursor.strands;
  cursor.strands = arena.copy(value);
}

bool Recognizer::advance(Cursor& cursor, std::uint8_t byte, Arena& arena) {
  Cursor next;
  any_strand(cursor, [&](const Strand& strand) {
    if (strand.reading == nullptr) {
      add_value(next, strand, byte, arena);
      return false;
    }
    add_reading(next, after(*strand.reading, byte), arena);
    // The grammar says what white space may come before a value.
    if (json::is_blank(byte)) return false;
    for (const auto& [schema, set] : strand.reading->openings)
      add_value(next, {.value = json::start(*schema, arena), .after = set}, byte, arena);
    return false;
  });
  cursor = next;
  return next.reading != nullptr || next.strands != nullptr;
}

bool Recognizer::is_complete(const Cursor& cursor) {
  return any_strand(cursor, [](const Strand& strand) {
    return strand.reading != nullptr && strand.reading->is_complete;
  });
}

}  // namespace ferrule::grammar
