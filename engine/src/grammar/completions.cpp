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

bool offer(std::vector<Way>& ways, const Way& first, const Way& second, const Lexer& lexer,
           support::Arena& arena) {
  Way joined{.context = second.context, .bytes = support::add(first.bytes, second.bytes)};
  const auto beats = [&](const Way& a, const Way& b) {
    return a.bytes <= b.bytes && lexer.allows_all_of(a.context, b.context);
  };
  if (std::ranges::any_of(ways, [&](const Way& way) { return beats(way, joined); })) return false;
  joined.text = first.text && second.text ? arena.copy(Text{first.text, second.text})
                : first.text              ? first.text
                                          : second.text;
  std::erase_if(ways, [&](const Way& way) { return beats(joined, way); });
  ways.push_back(joined);
  return true;
}

Completions::Completions(const Productions& productions, const Lexer& lexer, const Network& network)
    : lexer_(lexer), work_(productions.work()) {
  work_.spend(
      support::times(8 * lexer.context_count(), network.size() + productions.terminals.size()));
  for (Context context = 0; context < lexer.context_count(); ++context) {
    terminals_.emplace_back(productions.terminals.size());
    for (const Way& gap : gaps_from(context, productions)) {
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

void Completions::extend(Ways& ways, const Way& before, Symbol terminal) {
  const LexState entry = lexer_.entry(terminal, before.context);
  for (const Lexer::Ending& ending : lexer_[entry].endings) {
    work_.spend(6 + ways.size());
    const Text* text = arena_.copy(Text{.state = entry, .context = ending.context});
    offer(ways, before, {ending.context, ending.bytes, text}, lexer_, arena_);
  }
}

Completions::Ways Completions::gaps_from(Context context, const Productions& productions) {
  Ways gaps{{.context = context}};
  const auto is_same = [](const Way& a, const Way& b) {
    return a.context == b.context && a.bytes == b.bytes;
  };
  for (Ways known; !std::ranges::equal(known, gaps, is_same);) {
    known = gaps;
    for (const Way& gap : known) {
      for (const Symbol terminal : productions.ignored) extend(gaps, gap, terminal);
    }
  }
  return gaps;
}

bool Completions::improve(Dot dot, const Network& network) {
  bool has_improved = false;
  for (Context context = 0; context < lexer_.context_count(); ++context) {
    // A copy, since a rule may refer to itself.
    Ways ways = rests_[dot * lexer_.context_count() + context];
    if (network[dot].is_final)
      has_improved |= offer(ways, {}, {.context = context}, lexer_, arena_);
    for (const auto& [symbol, target] : network[dot].edges) {
      work_.spend(1);
      for (const Way& first : network.is_terminal(symbol)
                                  ? terminals_[context][symbol]
                                  : from(network.start_of(symbol), context)) {
        for (const Way& second : from(target, first.context)) {
          work_.spend(1 + ways.size());
          has_improved |= offer(ways, first, second, lexer_, arena_);
        }
      }
    }
    rests_[dot * lexer_.context_count() + context] = std::move(ways);
  }
  return has_improved;
}

}  // namespace ferrule::grammar
