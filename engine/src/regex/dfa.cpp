#include "regex/dfa.h"

#include <atomic>

#include "regex/minimize.h"

namespace ferrule::regex {
namespace {

std::uint64_t new_id() {
  static std::atomic<std::uint64_t> count = 0;
  return ++count;
}

}  // namespace

Dfa::Dfa(const Table& table, support::Work& work) : table_(minimize(table, work)), id_(new_id()) {
  for (char32_t code = 0; code < ascii_.size(); ++code) {
    ascii_[code] = alphabet().from(code).front().char_class;
  }
  measure();
  find_live_spans();
  accepts_everything_ =
      alphabet().class_count == 1 && accepts(start()) && row(start())[0] == start();
}

void Dfa::measure() {
  const std::size_t count = table_.accepting.size();
  std::vector<std::vector<State>> sources(count);
  std::vector<std::uint32_t> open_targets(count);
  for (State state = 1; state < count; ++state) {
    for (const State target : row(state)) {
      if (target == dead || (!sources[target].empty() && sources[target].back() == state)) continue;
      sources[target].push_back(state);
      ++open_targets[state];
    }
  }

  find_mortal_states(sources);

  shortest_.assign(count, support::unbounded);
  std::vector<State> queue;
  for (State state = 1; state < count; ++state) {
    if (!table_.accepting[state]) continue;
    shortest_[state] = 0;
    queue.push_back(state);
  }
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const State source : sources[queue[i]]) {
      if (shortest_[source] != support::unbounded) continue;
      farthest_ = shortest_[source] = shortest_[queue[i]] + 1;
      queue.push_back(source);
    }
  }

  // Peel off the states whose targets are all measured. Those left can reach a loop.
  longest_.assign(count, 0);
  queue.clear();
  for (State state = 1; state < count; ++state) {
    if (open_targets[state] == 0) queue.push_back(state);
  }
  for (std::size_t i = 0; i < queue.size(); ++i) {
    for (const State source : sources[queue[i]]) {
      longest_[source] = std::max(longest_[source], longest_[queue[i]] + 1);
      if (--open_targets[source] == 0) queue.push_back(source);
    }
  }
  for (State state = 1; state < count; ++state) {
    if (open_targets[state] != 0) longest_[state] = support::unbounded;
  }
  is_endless_everywhere_ = queue.empty();
}

void Dfa::find_mortal_states(const std::vector<std::vector<State>>& sources) {
  can_die_.assign(sources.size(), false);
  std::vector<State> pending;
  for (State state = 0; state < sources.size(); ++state) {
    if (std::ranges::count(row(state), dead) > 0) pending.push_back(state);
  }
  while (!pending.empty()) {
    const State state = pending.back();
    pending.pop_back();
    if (!can_die_[state])
      pending.insert(pending.end(), sources[state].begin(), sources[state].end());
    can_die_[state] = true;
  }
}

void Dfa::find_live_spans() {
  const auto widen = [](CharRange& span, CharRange more) {
    span = {std::min(span.first, more.first), std::max(span.last, more.last)};
  };
  std::vector<CharRange> class_spans(alphabet().class_count, {last_char, 0});
  for (const auto& [range, char_class] : alphabet().intervals)
    widen(class_spans[char_class], range);
  live_spans_.assign(state_count(), {last_char, 0});
  for (State state = 0; state < state_count(); ++state) {
    for (CharClass i = 0; i < class_spans.size(); ++i) {
      if (row(state)[i] != dead) widen(live_spans_[state], class_spans[i]);
    }
  }
}

std::size_t Dfa::bytes() const {
  return sizeof(Dfa) + table_.next.size() * sizeof(State) +
         alphabet().intervals.size() * sizeof(Alphabet::Interval) +
         3 * state_count() * sizeof(std::uint64_t);
}

}  // namespace ferrule::regex
