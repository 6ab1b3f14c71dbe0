#include "grammar/network.h"

#include <deque>
#include <map>
#include <utility>

namespace ferrule::grammar {

using Kind = Body::Kind;

/// Lays a rule out as a program with forks, and then makes a state of each set of steps that can
/// come next.
class Network::Builder {
 public:
  Builder(Network& network, const Productions& productions)
      : network_(network),
        productions_(productions),
        work_(productions.work()),
        is_nullable_(productions.rules.size()) {
    for (bool has_changed = true; std::exchange(has_changed, false);) {
      // Rules mostly refer to later ones.
      for (std::size_t rule = is_nullable_.size(); rule-- > 0;) {
        if (!is_nullable_[rule] && may_be_empty(productions.rules[rule]))
          is_nullable_[rule] = has_changed = true;
      }
    }
  }

  Dot build(Symbol rule, const Body& body) {
    rule_ = rule;
    steps_.assign(2, {});
    states_.clear();
    const std::uint32_t entry = emit(body, end);
    steps_[restart].forks = {entry};
    const Dot start = state_at(restart);
    for (; !pending_.empty(); pending_.pop_front()) {
      for (const std::uint32_t step : pending_.front()->first) {
        if (step == end) continue;
        const Dot target = state_at(steps_[step].next);
        network_.states_[pending_.front()->second].edges.push_back({steps_[step].symbol, target});
      }
    }
    return start;
  }

 private:
  struct Step {
    Symbol symbol = none;
    std::uint32_t next = 0;
    std::vector<std::uint32_t> forks{};
    Dot state = none;
    std::uint64_t visit = 0;
  };
  using States = std::map<std::vector<std::uint32_t>, Dot>;

  static constexpr std::uint32_t end = 0;
  static constexpr std::uint32_t restart = 1;

  bool may_be_empty(const Body& body) {
    work_.spend(1);
    const auto is_empty = [this](const Body& part) { return may_be_empty(part); };
    if (body.kind == Kind::rule) return is_nullable_[body.id];
    if (body.kind == Kind::choice) return std::ranges::any_of(body.parts, is_empty);
    if (body.kind != Kind::terminal)
      return (body.kind == Kind::repeat && body.min == 0) ||
             std::ranges::all_of(body.parts, is_empty);
    const ByteAutomaton* automaton = productions_.terminals[body.id].automaton;
    return automaton != nullptr && automaton->accepting.front();
  }

  std::uint32_t add(Step step) {
    work_.spend(20);
    steps_.push_back(std::move(step));
    return static_cast<std::uint32_t>(steps_.size() - 1);
  }

  /// Returns where to enter `body` so as to go on at `next` after it.
  std::uint32_t emit(const Body& body, std::uint32_t next) {
    work_.spend(1);
    if (body.kind == Kind::repeat) return emit_repeat(body, next);
    if (body.kind == Kind::sequence) {
      for (auto part = body.parts.rbegin(); part != body.parts.rend(); ++part)
        next = emit(*part, next);
      return next;
    }
    if (body.kind == Kind::choice) {
      Step fork;
      for (const Body& part : body.parts) fork.forks.push_back(emit(part, next));
      return add(std::move(fork));
    }
    const Symbol symbol = body.kind == Kind::rule ? network_.terminal_count_ + body.id : body.id;
    // As a loop, a rule that ends in itself does not deepen the chart.
    if (symbol == rule_ && next == end) return restart;
    const std::uint32_t step = add({.symbol = symbol, .next = next});
    return may_be_empty(body) ? add({.forks = {step, next}}) : step;
  }

  std::uint32_t emit_repeat(const Body& repeat, std::uint32_t next) {
    const Body& body = repeat.parts.front();
    std::uint32_t entry = next;
    std::uint64_t copies = repeat.min;
    if (repeat.max == support::unbounded) {
      const std::uint32_t loop = add({});
      const std::uint32_t again = emit(body, loop);
      steps_[loop].forks = {again, next};
      entry = copies > 0 ? again : loop;
      copies -= copies > 0 ? 1 : 0;
    } else {
      for (std::uint64_t i = repeat.min; i < repeat.max; ++i)
        entry = add({.forks = {emit(body, entry), next}});
    }
    for (; copies > 0; --copies) entry = emit(body, entry);
    return entry;
  }

  Dot state_at(std::uint32_t from) {
    if (steps_[from].state != none) return steps_[from].state;
    ++visit_;
    std::vector<std::uint32_t> reached;
    for (std::vector pending{from}; !pending.empty();) {
      const std::uint32_t step = pending.back();
      pending.pop_back();
      work_.spend(6);
      if (std::exchange(steps_[step].visit, visit_) == visit_) continue;
      if (step == end || steps_[step].symbol != none) reached.push_back(step);
      pending.insert(pending.end(), steps_[step].forks.begin(), steps_[step].forks.end());
    }
    std::ranges::sort(reached);
    const bool is_final = !reached.empty() && reached.front() == end;
    const auto [entry, is_new] = states_.try_emplace(std::move(reached), network_.states_.size());
    if (is_new) {
      network_.states_.push_back({.rule = rule_, .is_final = is_final});
      pending_.push_back(entry);
    }
    return steps_[from].state = entry->second;
  }

  Network& network_;
  const Productions& productions_;
  support::Work& work_;
  std::vector<bool> is_nullable_;
  Symbol rule_ = none;
  std::vector<Step> steps_;
  States states_;
  std::deque<States::iterator> pending_;
  std::uint64_t visit_ = 0;
};

Network::Network(const Productions& productions, const Lexer& lexer)
    : terminal_count_(static_cast<std::uint32_t>(productions.terminals.size())) {
  Builder builder(*this, productions);
  start_ = builder.build(none, {.kind = Kind::rule, .id = 0});
  for (const Body& body : productions.rules)
    starts_.push_back(builder.build(terminal_count_ + starts_.size(), body));
  find_bytes_after(productions, lexer);
}

void Network::find_bytes_after(const Productions& productions, const Lexer& lexer) {
  std::vector<ByteSet> first(states_.size());
  bytes_after_.resize(terminal_count_ + starts_.size());
  bool has_changed = true;
  const auto include = [&](ByteSet& into, const ByteSet& more) {
    productions.work().spend(2);
    has_changed = has_changed || (more & ~into).any();
    into |= more;
  };
  // What a rule starts with comes from later rules, and what follows it from earlier ones.
  while (std::exchange(has_changed, false)) {
    for (Dot dot = states_.size(); dot-- > 0;) {
      for (const auto& [symbol, target] : states_[dot].edges) {
        include(first[dot],
                is_terminal(symbol) ? lexer.first_bytes_of(symbol) : first[start_of(symbol)]);
      }
    }
  }
  for (has_changed = true; std::exchange(has_changed, false);) {
    for (const State& state : states_) {
      for (const auto& [symbol, target] : state.edges) {
        include(bytes_after_[symbol], first[target]);
        if (states_[target].is_final && state.rule != none)
          include(bytes_after_[symbol], bytes_after_[state.rule]);
      }
    }
  }
  for (const Symbol ignored : productions.ignored) {
    for (ByteSet& bytes : bytes_after_) bytes |= lexer.first_bytes_of(ignored);
    bytes_after_[ignored].set();
  }
}

}  // namespace ferrule::grammar
