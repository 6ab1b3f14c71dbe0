// The subset construction, with lookaheads.
//
// A state is a set of threads and what kind of character came before. A thread is a place in the
// program and its pending assertions: the lookaheads that it has passed but that the text has not
// yet decided. An assertion is itself a state of this same machine, started at the lookahead's
// program, so it advances by the same memoised transitions. A thread accepts only if all its
// assertions are met at the end.

#include "regex/determinize.h"

#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "support/hash.h"
#include "support/sorted.h"

namespace ferrule::regex {
namespace {

using Op = Nfa::Op;

enum class Neighbour : std::uint8_t { edge, word, other };

/// A place in the program in the high half, and the id of a set of assertions in the low half.
using Thread = std::uint64_t;
/// A state, doubled, plus one if the lookahead is negative.
using Assertion = std::uint64_t;

constexpr Thread thread_at(std::uint32_t place, std::uint32_t assertions) {
  return Thread{place} << 32 | assertions;
}
constexpr std::uint32_t place_of(Thread thread) { return thread >> 32; }
constexpr std::uint32_t assertions_of(Thread thread) { return static_cast<std::uint32_t>(thread); }

constexpr std::uint32_t no_assertions = 0;
constexpr std::uint32_t failed = ~0U;
constexpr State matched = 1;

/// Numbers each distinct list in order of appearance.
class Interner {
 public:
  std::uint32_t id(const std::vector<std::uint64_t>& list) {
    const auto [entry, is_new] = ids_.try_emplace(list, lists_.size());
    if (is_new) lists_.push_back(&entry->first);
    return entry->second;
  }
  const std::vector<std::uint64_t>& operator[](std::uint32_t id) const { return *lists_[id]; }
  [[nodiscard]] std::size_t size() const { return lists_.size(); }

 private:
  std::unordered_map<std::vector<std::uint64_t>, std::uint32_t, support::RangeHash> ids_;
  std::vector<const std::vector<std::uint64_t>*> lists_;
};

class Machine {
 public:
  Machine(const Nfa& nfa, support::Work& work)
      : nfa_(nfa), work_(work), width_(nfa.alphabet.class_count), visits_(nfa.program.size()) {
    assertions_.id({});
    states_.id({});
    states_.id({thread_at(Nfa::match, no_assertions)});
    table_.alphabet = nfa.alphabet;
    table_.next.assign(width_, dead);
    table_.next.resize(2 * width_, matched);
    table_.accepting = {false, true};
    is_expanded_ = {true, true};
  }

  Table run() {
    std::vector<Thread> first = {thread_at(nfa_.start, no_assertions)};
    table_.start = state_of(first, Neighbour::edge);
    for (State state = 0; state < states_.size(); ++state) expand(state);
    return std::move(table_);
  }

 private:
  State state_of(std::vector<Thread>& threads, Neighbour before) {
    if (threads.empty()) return dead;
    work_.spend(4 + 2 * threads.size());
    support::sort_and_deduplicate(threads);
    if (threads.front() == thread_at(Nfa::match, no_assertions)) return matched;
    threads.push_back(static_cast<std::uint64_t>(before));
    const State state = states_.id(threads);
    if (state == is_expanded_.size()) {
      work_.spend(60 + width_);
      is_expanded_.push_back(false);
      table_.accepting.push_back(false);
      table_.next.resize(table_.next.size() + width_);
    }
    return state;
  }

  void expand(State state) {
    if (is_expanded_[state]) return;
    is_expanded_[state] = true;
    const bool accepts = std::ranges::any_of(closure(state, Neighbour::edge), [&](Thread thread) {
      return place_of(thread) == Nfa::match && are_met(assertions_of(thread));
    });
    table_.accepting[state] = accepts;
    add_transitions(state, Neighbour::other);
    if (!nfa_.is_word_class.empty()) add_transitions(state, Neighbour::word);
  }

  [[nodiscard]] Neighbour kind_of(CharClass c) const {
    return !nfa_.is_word_class.empty() && nfa_.is_word_class[c] ? Neighbour::word
                                                                : Neighbour::other;
  }

  void add_transitions(State state, Neighbour after) {
    // Assertions expand other states in the middle of this one, so each level has its own buckets.
    if (spare_buckets_.empty()) spare_buckets_.emplace_back(width_);
    std::vector<std::vector<Thread>> buckets = std::move(spare_buckets_.back());
    spare_buckets_.pop_back();
    for (const Thread thread : closure(state, after)) {
      const Nfa::Instruction& instruction = nfa_.program[place_of(thread)];
      const auto step = [&](CharClass c) {
        if (kind_of(c) != after) return;
        const std::uint32_t assertions = advance(assertions_of(thread), c);
        if (assertions != failed) buckets[c].push_back(thread_at(instruction.next, assertions));
      };
      if (instruction.op == Op::chars) {
        for (const CharClass c : nfa_.class_sets[instruction.argument]) step(c);
      } else {
        for (CharClass c = 0; c < width_; ++c) step(c);
      }
    }
    for (CharClass c = 0; c < width_; ++c) {
      if (buckets[c].empty()) continue;
      const State target = state_of(buckets[c], after);
      table_.next[state * width_ + c] = target;
      buckets[c].clear();
    }
    spare_buckets_.push_back(std::move(buckets));
  }

  /// The threads that wait for a character, or have matched, once every test is passed.
  std::vector<Thread> closure(State state, Neighbour after) {
    std::vector<Thread> pending = states_[state];
    const auto before = static_cast<Neighbour>(pending.back());
    pending.pop_back();
    const bool at_boundary = (before == Neighbour::word) != (after == Neighbour::word);
    std::vector<Thread> waiting;
    std::unordered_set<Thread> seen_with_assertions;
    ++visit_;
    while (!pending.empty()) {
      const Thread thread = pending.back();
      pending.pop_back();
      const std::uint32_t assertions = assertions_of(thread);
      work_.spend(assertions == no_assertions ? 2 : 12);
      if (assertions == no_assertions ? std::exchange(visits_[place_of(thread)], visit_) == visit_
                                      : !seen_with_assertions.insert(thread).second) {
        continue;
      }
      const auto& [op, negated, next, argument] = nfa_.program[place_of(thread)];
      if (op == Op::match || op == Op::chars) waiting.push_back(thread);
      if (op == Op::fork) pending.push_back(thread_at(argument, assertions));
      if (op == Op::lookahead) {
        std::vector<Thread> own = {thread_at(argument, no_assertions)};
        std::vector<Assertion> more = assertions_[assertions];
        more.push_back(Assertion{state_of(own, before)} * 2 + (negated ? 1 : 0));
        support::sort_and_deduplicate(more);
        pending.push_back(thread_at(next, assertions_.id(more)));
      }
      if (op == Op::fork || (op == Op::text_start && before == Neighbour::edge) ||
          (op == Op::text_end && after == Neighbour::edge) ||
          (op == Op::word_boundary && at_boundary != negated)) {
        pending.push_back(thread_at(next, assertions));
      }
    }
    return waiting;
  }

  bool are_met(std::uint32_t assertions) {
    return std::ranges::all_of(assertions_[assertions], [&](Assertion assertion) {
      const auto state = static_cast<State>(assertion / 2);
      expand(state);
      return table_.accepting[state] != (assertion % 2 == 1);
    });
  }

  std::uint32_t advance(std::uint32_t assertions, CharClass c) {
    if (assertions == no_assertions) return no_assertions;
    work_.spend(20 + 2 * assertions_[assertions].size());
    std::vector<Assertion> open;
    for (const Assertion assertion : assertions_[assertions]) {
      expand(static_cast<State>(assertion / 2));
      const State next = table_.next[assertion / 2 * width_ + c];
      if (next != dead && next != matched) {
        open.push_back(Assertion{next} * 2 + assertion % 2);
      } else if ((next == matched) == (assertion % 2 == 1)) {
        return failed;
      }
    }
    support::sort_and_deduplicate(open);
    return assertions_.id(open);
  }

  const Nfa& nfa_;
  support::Work& work_;
  std::size_t width_;
  Table table_;
  Interner states_;
  Interner assertions_;
  std::vector<bool> is_expanded_;
  std::vector<std::uint32_t> visits_;
  std::uint32_t visit_ = 0;
  std::vector<std::vector<std::vector<Thread>>> spare_buckets_;
};

}  // namespace

Table determinize(const Nfa& nfa, support::Work& work) { return Machine(nfa, work).run(); }

}  // namespace ferrule::regex
