// A state of `preferred_matches` lists the program's threads in the order in which a backtracking
// engine would try them. One that reaches the end cuts off all those after it.

#include "regex/anchored.h"

#include <unordered_map>
#include <utility>

#include "regex/determinize.h"
#include "support/hash.h"

namespace ferrule::regex {
namespace {

using Kind = Expression::Kind;
using Threads = std::vector<std::uint32_t>;

bool only_consumes(const Expression& expression) {
  return expression.kind <= Kind::repeat && std::ranges::all_of(expression.parts, only_consumes);
}

Expression after_start(Expression expression) {
  Expression anchored{.parts = {{.kind = Kind::text_start}}};
  anchored.parts.push_back(std::move(expression));
  return anchored;
}

class OrderedSubsets {
 public:
  OrderedSubsets(const Nfa& nfa, support::Work& work)
      : nfa_(nfa), work_(work), seen_(nfa.program.size()) {}

  Table run() {
    table_.alphabet = nfa_.alphabet;
    state_after({});
    table_.start = state_after({nfa_.start});
    for (std::size_t state = 0; state < states_.size();
         ++state) {  // NOLINT(modernize-loop-convert): it grows.
      std::vector<Threads> moved(nfa_.alphabet.class_count);
      for (const std::uint32_t thread : *states_[state]) {
        if (thread == Nfa::match) break;
        const Nfa::Instruction& instruction = nfa_.program[thread];
        for (const CharClass char_class : nfa_.class_sets[instruction.argument])
          moved[char_class].push_back(instruction.next);
      }
      for (Threads& threads : moved) table_.next.push_back(state_after(std::move(threads)));
    }
    return std::move(table_);
  }

 private:
  State state_after(Threads pending) {
    visit_ += 2;
    Threads threads;
    std::ranges::reverse(pending);
    while (!pending.empty() && (threads.empty() || threads.back() != Nfa::match)) {
      const std::uint32_t thread = pending.back();
      pending.pop_back();
      work_.spend(2);
      const Nfa::Instruction& instruction = nfa_.program[thread];
      const bool is_fork = instruction.op == Nfa::Op::fork;
      // A fork may come up again after a turn of a loop that read nothing, which ends the loop.
      const std::uint64_t earlier = std::max(seen_[thread], visit_) - visit_;
      if (earlier > (is_fork ? 1 : 0)) continue;
      seen_[thread] = visit_ + earlier + 1;
      if (is_fork) pending.push_back(instruction.argument);
      if (!is_fork && instruction.op != Nfa::Op::text_start) {
        threads.push_back(thread);
      } else if (const bool repeats = instruction.next > thread; !repeats || earlier == 0) {
        pending.push_back(instruction.next);
      }
    }
    work_.spend(4);
    const auto [entry, is_new] =
        ids_.try_emplace(std::move(threads), static_cast<State>(states_.size()));
    if (is_new) {
      work_.spend(20);
      states_.push_back(&entry->first);
      table_.accepting.push_back(!entry->first.empty() && entry->first.back() == Nfa::match);
    }
    return entry->second;
  }

  const Nfa& nfa_;
  support::Work& work_;
  Table table_;
  std::unordered_map<Threads, State, support::RangeHash> ids_;
  std::vector<const Threads*> states_;
  std::vector<std::uint64_t> seen_;
  std::uint64_t visit_ = 0;
};

}  // namespace

Dfa whole_matches(Expression expression, support::Work& work) {
  Expression whole = after_start(std::move(expression));
  whole.parts.push_back({.kind = Kind::text_end});
  return {determinize(build_nfa(whole, work), work), work};
}

Dfa preferred_matches(Expression expression, support::Work& work) {
  if (!only_consumes(expression)) {
    throw support::Refusal("a terminal cannot have an anchor, a word boundary or a lookahead");
  }
  return {OrderedSubsets(build_nfa(after_start(std::move(expression)), work), work).run(), work};
}

}  // namespace ferrule::regex
