#include "grammar/completions.h"

#include <deque>
#include <utility>

namespace ferrule::grammar {

void spell(const Text* text, const Lexer& lexer, std::string& out) {
  for (std::vector pending{text}; !pending.empty();) {
    const Text* next = pending.back();
    pending.pop_back();
    if (next == nullptr) continue;
    if (next->state != none) lexer.spell(next->state, next->context, out);
    pending.insert(pending.end(), {next->second, next->first});
  }
}

bool offer(ParetoSet& best, const Completion& first, const Completion& second, const Lexer& lexer,
           support::Arena& arena) {
  Completion joined{.context = second.context, .bytes = support::add(first.bytes, second.bytes)};
  const auto beats = [&](const Completion& a, const Completion& b) {
    return a.bytes <= b.bytes && lexer.allows_all_of(a.context, b.context);
  };
  if (std::ranges::any_of(best,
                          [&](const Completion& completion) { return beats(completion, joined); }))
    return false;
  joined.text = first.text && second.text ? arena.copy(Text{first.text, second.text})
                : first.text              ? first.text
                                          : second.text;
  std::erase_if(best, [&](const Completion& completion) { return beats(joined, completion); });
  best.push_back(joined);
  return true;
}

Completions::Completions(const Productions& productions, const Lexer& lexer, const Network& network)
    : lexer_(lexer), work_(productions.work()) {
  work_.spend(
      support::times(8 * lexer.context_count(), network.size() + productions.terminals.size()));
  for (Context context = 0; context < lexer.context_count(); ++context) {
    terminals_.emplace_back(productions.terminals.size());
    for (const Completion& gap : gaps_from(context, productions)) {
      for (Symbol terminal = 0; terminal < productions.terminals.size(); ++terminal)
        extend(terminals_.back()[terminal], gap, terminal);
    }
  }

  rests_.resize(network.size() * lexer.context_count());
  std::vector<std::vector<Dot>> dependents(network.size());
  std::deque<Dot> pending;
  for (Dot dot = network.size(); dot-- > 0;) {
    pending.push_back(dot);
    for (const auto& [symbol, target] : network[dot].edges) {
      dependents[target].push_back(dot);
      if (!network.is_terminal(symbol)) dependents[network.start_of(symbol)].push_back(dot);
    }
  }
  for (std::vector is_pending(network.size(), true); !pending.empty(); pending.pop_front()) {
    is_pending[pending.front()] = false;
    if (!improve(pending.front(), network)) continue;
    for (const Dot dependent : dependents[pending.front()]) {
      if (!is_pending[dependent]) pending.push_back(dependent);
      is_pending[dependent] = true;
    }
  }
}

void Completions::extend(ParetoSet& best, const Completion& before, Symbol terminal) {
  const LexState entry = lexer_.entry(terminal, before.context);
  for (const Lexer::Ending& ending : lexer_[entry].endings) {
    work_.spend(6 + best.size());
    const Text* text = arena_.copy(Text{.state = entry, .context = ending.context});
    offer(best, before, {ending.context, ending.bytes, text}, lexer_, arena_);
  }
}

ParetoSet Completions::gaps_from(Context context, const Productions& productions) {
  ParetoSet gaps{{.context = context}};
  const auto is_same = [](const Completion& a, const Completion& b) {
    return a.context == b.context && a.bytes == b.bytes;
  };
  for (ParetoSet known; !std::ranges::equal(known, gaps, is_same);) {
    known = gaps;
    for (const Completion& gap : known) {
      for (const Symbol terminal : productions.ignored) extend(gaps, gap, terminal);
    }
  }
  return gaps;
}

bool Completions::improve(Dot dot, const Network& network) {
  bool has_improved = false;
  for (Context context = 0; context < lexer_.context_count(); ++context) {
    // A copy, since a rule may refer to itself.
    ParetoSet best = rests_[dot * lexer_.context_count() + context];
    if (network[dot].is_final)
      has_improved |= offer(best, {}, {.context = context}, lexer_, arena_);
    for (const auto& [symbol, target] : network[dot].edges) {
      work_.spend(1);
      for (const Completion& first : network.is_terminal(symbol)
                                         ? terminals_[context][symbol]
                                         : from(network.start_of(symbol), context)) {
        for (const Completion& second : from(target, first.context)) {
          work_.spend(1 + best.size());
          has_improved |= offer(best, first, second, lexer_, arena_);
        }
      }
    }
    rests_[dot * lexer_.context_count() + context] = std::move(best);
  }
  return has_improved;
}

}  // namespace ferrule::grammar
