// A run of the automaton begins at every character. Runs that reach one state have one future, so
// the younger joins the older, and a character costs one step for each state in use.
//
// The bounds on length stay out of the states. A start asks the run that carries it for its next
// acceptance once the minimum is reached, and for its latest once the maximum is.

#include "regex/fits.h"

#include <algorithm>
#include <utility>

namespace ferrule::regex {
namespace {

/// A count of characters from the beginning of the text. A run is named by the one at its start.
using Offset = std::uint32_t;
constexpr Offset none = ~0U;

class Sweep {
 public:
  Sweep(const Dfa& dfa, std::size_t size) : dfa_(dfa), starts_(size), places_(dfa.state_count()) {}

  void begin(Offset now) { arrive({now, dfa_.start()}, now); }

  /// From now on, the first acceptance is the end of the shortest piece from `start`.
  void await_acceptance(Offset start) {
    Offset run = start;
    while (starts_[run].joined != none) run = starts_[run].joined;
    add_waiter(run, start);
  }

  void note_acceptances(Offset now) {
    for (const Run& run : runs_) {
      if (!dfa_.accepts(run.state)) continue;
      Start& start = starts_[run.start];
      start.accepted_at = now;
      if (start.waiter != none) starts_[std::exchange(start.waiter, none)].first_end = now;
    }
  }

  /// Moves each run past the character that ends at `now`.
  void step(char32_t code, Offset now) {
    const CharClass char_class = dfa_.class_of(code);
    std::swap(runs_, previous_);
    runs_.clear();
    for (const Run& run : previous_) arrive({run.start, dfa_.row(run.state)[char_class]}, now);
  }

  /// Zero if nothing from `start` was accepted yet.
  [[nodiscard]] Offset latest_end(Offset start) const {
    const Start* run = &starts_[start];
    Offset end = run->accepted_at;
    for (; run->joined != none; run = &starts_[run->joined]) {
      const Offset theirs = starts_[run->joined].accepted_at;
      if (theirs >= run->joined_at) end = theirs;
    }
    return end;
  }

  /// After the last character, for each start in turn.
  Offset settle_first_end(Offset start) {
    Start& own = starts_[start];
    if (own.waits_with != none) own.first_end = starts_[own.waits_with].first_end;
    return own.first_end;
  }

 private:
  struct Run {
    Offset start;
    State state;
  };

  struct Start {
    /// The older run that took over from this one, and when.
    Offset joined = none;
    Offset joined_at = 0;
    Offset accepted_at = 0;
    /// The earliest of the starts that await this run's next acceptance.
    Offset waiter = none;
    /// An earlier start that awaits the same acceptance as this one.
    Offset waits_with = none;
    Offset first_end = none;
  };

  void add_waiter(Offset run, Offset start) {
    Offset& waiter = starts_[run].waiter;
    if (waiter != none) starts_[std::max(waiter, start)].waits_with = std::min(waiter, start);
    waiter = std::min(waiter, start);
  }

  /// Runs arrive oldest first.
  void arrive(const Run& run, Offset now) {
    if (run.state == dead) return;
    std::uint32_t& place = places_[run.state];
    if (place >= runs_.size() || runs_[place].state != run.state) {
      place = static_cast<std::uint32_t>(runs_.size());
      runs_.push_back(run);
      return;
    }
    Start& younger = starts_[run.start];
    younger.joined = runs_[place].start;
    younger.joined_at = now;
    if (younger.waiter != none) add_waiter(younger.joined, younger.waiter);
  }

  const Dfa& dfa_;
  std::vector<Start> starts_;
  std::vector<Run> runs_;
  std::vector<Run> previous_;
  /// Where each state is in `runs_`, if it is there.
  std::vector<std::uint32_t> places_;
};

}  // namespace

std::vector<Fit> find_fits(const Language& language, std::u32string_view text) {
  std::vector<Fit> fits(text.size());
  const Bounds bounds = language.length() & Bounds{1, text.size()};
  if (bounds.is_empty()) return fits;
  const auto size = static_cast<Offset>(text.size());
  const auto min = static_cast<Offset>(bounds.min);
  const auto max = static_cast<Offset>(bounds.max);
  if (language.dfa().accepts_everything()) {
    for (Offset start = 0; start + min <= size; ++start)
      fits[start] = {min, std::min(max, size - start)};
    return fits;
  }

  Sweep sweep(language.dfa(), size);
  const auto settle_longest = [&](Offset start) {
    const Offset end = sweep.latest_end(start);
    if (end >= start + min) fits[start].longest = end - start;
  };
  for (Offset now = 1; now <= size; ++now) {
    sweep.begin(now - 1);
    sweep.step(text[now - 1], now);
    if (now >= min) sweep.await_acceptance(now - min);
    sweep.note_acceptances(now);
    if (now >= max) settle_longest(now - max);
  }
  for (Offset start = 0; start < size; ++start) {
    if (start + max > size) settle_longest(start);
    const Offset end = sweep.settle_first_end(start);
    if (fits[start].longest > 0) fits[start].shortest = end - start;
  }
  return fits;
}

}  // namespace ferrule::regex
