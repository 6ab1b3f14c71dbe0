// Builds one byte automaton for all terminals, with the longest-match rule compiled into it.
//
// An ordinary lexer finds the longest match by reading ahead and backing up. A mask cannot, since
// it must judge each byte before the next is chosen. So a greedy terminal may end at any match, but
// it leaves behind a *watcher*: its own automaton, which goes on reading the bytes that follow. If
// the watcher accepts again, the terminal had a longer match, and that reading of the text is
// killed. If the watcher has no arc for a byte, the match was the longest, and the watcher is
// dropped.
//
// Take the terminals INT, which is /[0-9]+/, NUM, which is /[0-9]+([.][0-9]+)?/, and DOT, a full
// stop. When NUM ends after "1", its watcher kills on a digit, so INT cannot come next. DOT can,
// but the watcher survives the "." and still kills on a digit. So "1.5" is never read as NUM DOT
// INT, while in "1.." the second "." drops the watcher and the text is NUM DOT DOT.
//
// The Builder runs a subset construction over the watchers, and takes its product with each
// terminal's automaton. A state is a terminal, a state of that terminal's automaton, and a subset
// of watchers. A subset that is alive where a terminal ends is a *context*, and each terminal has
// an entry state for each context. A breadth-first search backwards from the accepting states then
// finds the *endings* of each state: the shortest text that ends the terminal in each context that
// it can reach.
//
// The invariant is that every arc leads to a state with an ending, so a terminal that has read a
// byte can always be finished. Whether the rules can go on from that context is for chart.cpp to
// say.
//
// The subsets can be exponentially many, so construction counts against the work limit. In practice
// they are few, because watchers that act alike are merged and most are dropped within a byte.
// Without greedy terminals, the only subset is the empty one.

#include "grammar/lexer.h"

#include <array>
#include <deque>
#include <map>
#include <unordered_map>
#include <utility>

#include "support/hash.h"
#include "support/sorted.h"

namespace ferrule::grammar {
namespace {

/// What a completion is best filled with, in order: these make the fewest tokens.
constexpr std::string_view fillers = "a0 xA1_";

std::size_t rank_of(std::uint8_t byte) {
  if (const std::size_t rank = fillers.find(static_cast<char>(byte));
      rank != std::string_view::npos)
    return rank;
  return fillers.size() + (byte > ' ' && byte <= '~' ? 0 : byte == '\n' ? 1 : 2);
}

std::uint8_t best_byte(const Arc& arc) {
  for (const std::uint8_t byte : std::string_view("a0 xA1_~!\n")) {
    if (arc.first <= byte && byte <= arc.last) return byte;
  }
  return arc.first;
}

}  // namespace

class Lexer::Builder {
 public:
  Builder(Lexer& lexer, support::Work& work) : lexer_(lexer), work_(work) {}

  void run() {
    context_of(subset_of({}));
    for (Context context = 0; context < contexts_.size(); ++context) {
      for (std::uint32_t terminal = 0; terminal < lexer_.terminals_.size(); ++terminal) {
        const LexState entry = make_entry(terminal, contexts_[context]);
        lexer_.entries_[context].push_back(entry);
      }
      for (; !pending_.empty(); pending_.pop_front()) {
        const auto [state, key] = pending_.front();
        Arcs arcs = arcs_of(key);
        lexer_.states_[state].arcs = std::move(arcs);
      }
    }
  }

 private:
  /// The id of a set of watchers; zero is the empty set. Those that are alive at the end of a
  /// terminal make a context.
  using Subset = std::uint32_t;
  /// A terminal, a state of its automaton, and a subset.
  using Key = std::array<std::uint32_t, 3>;
  using Watchers = std::vector<std::uint32_t>;

  static constexpr std::uint32_t killed = none - 1;

  [[nodiscard]] const ByteAutomaton& automaton(std::uint32_t terminal) const {
    return *lexer_.terminals_[terminal].automaton;
  }

  /// What a watcher does: its arcs lead to `killed` or to one of `sources_`. So those that differ
  /// only after a match are one, as are the thousand states of `.{1,1000}`.
  Arcs watching_arcs(std::uint32_t terminal, std::uint32_t state, int depth) {
    Arcs arcs;
    for (Arc arc : automaton(terminal).arcs[state]) {
      work_.spend(4);
      arc.target = automaton(terminal).accepting[arc.target]
                       ? killed
                       : source_of(terminal, arc.target, depth);
      append(arcs, arc);
    }
    return arcs;
  }

  /// It looks for an earlier state that watches alike, as far as one character reaches.
  std::uint32_t source_of(std::uint32_t terminal, std::uint32_t state, int depth) {
    const auto [entry, is_new] = source_ids_.try_emplace({terminal, state}, sources_.size());
    if (!is_new) return entry->second;
    sources_.push_back(entry->first);
    if (depth < 4)
      entry->second =
          alike_sources_.try_emplace(watching_arcs(terminal, state, depth + 1), entry->second)
              .first->second;
    return entry->second;
  }

  void add_watcher(std::uint32_t terminal, std::uint32_t state, Watchers& watchers) {
    Arcs arcs = watching_arcs(terminal, state, 0);
    if (arcs.empty()) return;
    const auto [entry, is_new] = watcher_ids_.try_emplace(std::move(arcs), watchers_.size());
    if (is_new) watchers_.push_back(&entry->first);
    watchers.push_back(entry->second);
  }

  Subset subset_of(Watchers watchers) {
    support::sort_and_deduplicate(watchers);
    const auto [entry, is_new] = subset_ids_.try_emplace(std::move(watchers), subsets_.size());
    if (is_new) {
      work_.spend(300);
      subsets_.push_back(&entry->first);
      subset_moves_.emplace_back().fill(none);
    }
    return entry->second;
  }

  Subset subset_after(Subset subset, std::uint8_t byte) {
    if (subset_moves_[subset][byte] != none) return subset_moves_[subset][byte];
    Watchers next;
    for (const std::uint32_t watcher : *subsets_[subset]) {
      const std::uint32_t source = follow(*watchers_[watcher], byte);
      if (source == killed) return subset_moves_[subset][byte] = killed;
      if (source != none) add_watcher(sources_[source].first, sources_[source].second, next);
    }
    const Subset moved = subset_of(std::move(next));
    return subset_moves_[subset][byte] = moved;
  }

  Context context_of(Subset subset) {
    const auto [entry, is_new] = context_ids_.try_emplace(subset, contexts_.size());
    if (is_new) {
      contexts_.push_back(subset);
      lexer_.entries_.emplace_back();
      lexer_.watchers_.push_back(*subsets_[subset]);
    }
    return entry->second;
  }

  LexState add_state(State state) {
    work_.spend(30);
    lexer_.states_.push_back(std::move(state));
    return static_cast<LexState>(lexer_.states_.size() - 1);
  }

  LexState state_of(const Key& key) {
    const auto [entry, is_new] = state_ids_.try_emplace(key);
    if (!is_new) return entry->second;
    const auto [terminal, own, subset] = key;
    State state{.terminal = terminal};
    if (automaton(terminal).accepting[own]) {
      Watchers watchers = *subsets_[subset];
      if (lexer_.terminals_[terminal].is_greedy) add_watcher(terminal, own, watchers);
      state.exit = context_of(subset_of(std::move(watchers)));
    }
    entry->second = add_state(std::move(state));
    pending_.emplace_back(entry->second, key);
    return entry->second;
  }

  Arcs arcs_of(const Key& key) {
    const auto [terminal, own, subset] = key;
    Arcs arcs;
    for (const Arc& arc : automaton(terminal).arcs[own]) {
      work_.spend(subset == 0 ? 4 : 4 + arc.last - arc.first);
      // Splits the arc into runs of bytes that all take the watchers to the same subset.
      for (unsigned first = arc.first, last = 0; first <= arc.last; first = last + 1) {
        const Subset moved = subset == 0 ? 0 : subset_after(subset, first);
        for (last = subset == 0 ? arc.last : first;
             last < arc.last && subset_after(subset, last + 1) == moved;)
          ++last;
        if (moved == killed) continue;
        append(arcs, {static_cast<std::uint8_t>(first), static_cast<std::uint8_t>(last),
                      state_of({terminal, arc.target, moved})});
      }
    }
    return arcs;
  }

  /// Most watchers die at a terminal's first byte, so most contexts share an entry.
  LexState make_entry(std::uint32_t terminal, Subset subset) {
    work_.spend(10);
    const bool is_schema = lexer_.terminals_[terminal].schema != nullptr;
    const auto [entry, is_new] =
        entry_ids_.try_emplace({terminal, is_schema ? Arcs() : arcs_of({terminal, 0, subset})});
    if (is_new) entry->second = add_state({.terminal = terminal, .arcs = entry->first.second});
    return entry->second;
  }

  Lexer& lexer_;
  support::Work& work_;
  std::map<std::pair<std::uint32_t, std::uint32_t>, std::uint32_t> source_ids_;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> sources_;
  std::map<Arcs, std::uint32_t> alike_sources_;
  std::map<Arcs, std::uint32_t> watcher_ids_;
  std::vector<const Arcs*> watchers_;
  std::map<Watchers, Subset> subset_ids_;
  std::vector<const Watchers*> subsets_;
  std::deque<std::array<Subset, 256>> subset_moves_;
  std::map<Subset, Context> context_ids_;
  std::vector<Subset> contexts_;
  std::unordered_map<Key, LexState, support::RangeHash> state_ids_;
  std::map<std::pair<std::uint32_t, Arcs>, LexState> entry_ids_;
  std::deque<std::pair<LexState, Key>> pending_;
};

Lexer::Lexer(const Productions& productions) : terminals_(productions.terminals) {
  Builder(*this, productions.work()).run();
  find_endings(productions.work());
  choose_first_bytes();
  find_first_bytes();
}

bool Lexer::allows_all_of(Context first, Context second) const {
  // Watchers only forbid, so `first` allows at least as much if `second` has all of its watchers.
  return first == second || std::ranges::includes(watchers_[second], watchers_[first]);
}

const Lexer::Ending* Lexer::ending(LexState state, Context context) const {
  const std::vector<Ending>& endings = states_[state].endings;
  const auto found = std::ranges::find(endings, context, &Ending::context);
  return found == endings.end() ? nullptr : &*found;
}

void Lexer::find_endings(support::Work& work) {
  std::vector<std::vector<LexState>> sources(states_.size());
  std::deque<std::pair<LexState, Ending>> reached;
  for (LexState state = 0; state < states_.size(); ++state) {
    for (const Arc& arc : states_[state].arcs) {
      if (sources[arc.target].empty() || sources[arc.target].back() != state)
        sources[arc.target].push_back(state);
    }
    if (states_[state].exit == none) continue;
    reached.emplace_back(state,
                         states_[state].endings.emplace_back(Ending{states_[state].exit, 0}));
  }
  for (; !reached.empty(); reached.pop_front()) {
    const auto [state, known] = reached.front();
    for (const LexState source : sources[state]) {
      work.spend(4 + states_[source].endings.size());
      if (ending(source, known.context)) continue;
      reached.emplace_back(
          source, states_[source].endings.emplace_back(Ending{known.context, known.bytes + 1}));
    }
  }
  for (State& state : states_) {
    std::erase_if(state.arcs, [&](const Arc& arc) { return states_[arc.target].endings.empty(); });
    const Terminal& terminal = terminals_[state.terminal];
    if (terminal.schema)
      state.endings = {{0, static_cast<std::uint32_t>(terminal.shortest_value.size())}};
  }
}

void Lexer::choose_first_bytes() {
  for (State& state : states_) {
    for (const std::uint8_t byte : terminals_[state.terminal].shortest_value)
      spelled_bytes_.set(byte);
    for (Ending& own : state.endings) {
      std::size_t best_rank = SIZE_MAX;
      for (const Arc& arc : state.arcs) {
        const Ending* next = ending(arc.target, own.context);
        if (!next || next->bytes + 1 != own.bytes || rank_of(best_byte(arc)) >= best_rank) continue;
        own.first_byte = best_byte(arc);
        best_rank = rank_of(own.first_byte);
      }
      if (best_rank != SIZE_MAX) spelled_bytes_.set(own.first_byte);
    }
  }
}

void Lexer::find_first_bytes() {
  ByteSet value_starts;
  for (const std::uint8_t byte : std::string_view("{[\"-0123456789tfn")) value_starts.set(byte);
  context_bytes_.resize(context_count());
  terminal_bytes_.resize(terminals_.size());
  for (Context context = 0; context < context_count(); ++context) {
    for (std::uint32_t terminal = 0; terminal < terminals_.size(); ++terminal) {
      const ByteSet bytes = terminals_[terminal].schema
                                ? value_starts
                                : bytes_of(states_[entry(terminal, context)].arcs);
      context_bytes_[context] |= bytes;
      terminal_bytes_[terminal] |= bytes;
    }
  }
}

void Lexer::spell(LexState state, Context context, std::string& text) const {
  const Terminal& terminal = terminals_[states_[state].terminal];
  if (terminal.schema) {
    text += terminal.shortest_value;
    return;
  }
  for (const Ending* rest = ending(state, context); rest->bytes > 0;
       rest = ending(state, context)) {
    text += static_cast<char>(rest->first_byte);
    state = follow(states_[state].arcs, rest->first_byte);
  }
}

}  // namespace ferrule::grammar
