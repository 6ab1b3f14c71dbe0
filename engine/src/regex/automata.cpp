#include "regex/automata.h"

#include <map>
#include <optional>

#include "regex/determinize.h"
#include "regex/parser.h"
#include "support/shared_cache.h"
#include "support/utf8.h"

namespace ferrule::regex {
namespace {

using Kind = Expression::Kind;

constexpr std::uint64_t max_automaton_work = 40'000'000;
constexpr std::uint64_t max_union_work = 2'000'000;
constexpr std::size_t cache_bytes = std::size_t{32} << 20;

struct CachedPattern {
  Pattern pattern;
  std::uint64_t work;

  [[nodiscard]] std::size_t bytes() const { return pattern.dfa->bytes(); }
};

support::SharedCache<std::string, CachedPattern>& shared_patterns() {
  static support::SharedCache<std::string, CachedPattern> cache(cache_bytes);
  return cache;
}

std::optional<std::uint64_t> fixed_length(const Expression& expression) {
  if (expression.kind == Kind::chars) return 1;
  if (expression.kind == Kind::repeat && expression.min == expression.max) {
    const std::optional<std::uint64_t> each = fixed_length(expression.parts.front());
    return each ? std::optional(support::times(expression.min, *each)) : std::nullopt;
  }
  if (expression.kind != Kind::sequence) return std::nullopt;
  std::uint64_t total = 0;
  for (const Expression& part : expression.parts) {
    const std::optional<std::uint64_t> length = fixed_length(part);
    if (!length) return std::nullopt;
    total = support::add(total, *length);
  }
  return total;
}

/// Turns `^ab[c-z]{2,900}$` into `^ab[c-z]*$` and bounds on the length. A count that stays out of
/// the automaton costs no states, and all its positions share one cached mask.
Bounds extract_count(Expression& whole) {
  std::vector<Expression>& parts = whole.parts;
  if (whole.kind != Kind::sequence || parts.size() < 3 || parts.front().kind != Kind::text_start ||
      parts.back().kind != Kind::text_end) {
    return {};
  }
  Expression* last = &parts[parts.size() - 2];
  while (last->kind == Kind::sequence && last->parts.size() == 1) last = &last->parts.front();
  if (last->kind != Kind::repeat || fixed_length(last->parts.front()) != 1) return {};
  std::uint64_t before = 0;
  for (std::size_t i = 1; i + 2 < parts.size(); ++i) {
    const std::optional<std::uint64_t> length = fixed_length(parts[i]);
    if (!length) return {};
    before = support::add(before, *length);
  }
  const Bounds length{support::add(before, last->min), support::add(before, last->max)};
  last->min = 0;
  last->max = support::unbounded;
  return length;
}

/// The alphabet that tells apart whatever either one does, and each class's class in the two.
Alphabet common_alphabet(const Alphabet& first, const Alphabet& second,
                         std::vector<std::pair<CharClass, CharClass>>& origins) {
  Alphabet common;
  std::map<std::pair<CharClass, CharClass>, CharClass> classes;
  auto a = first.intervals.begin();
  auto b = second.intervals.begin();
  while (a != first.intervals.end()) {
    const CharRange range{std::max(a->range.first, b->range.first),
                          std::min(a->range.last, b->range.last)};
    const auto [entry, is_new] =
        classes.try_emplace({a->char_class, b->char_class}, classes.size());
    if (is_new) origins.push_back(entry->first);
    common.intervals.push_back({range, entry->second});
    if (a->range.last == range.last) ++a;
    if (b->range.last == range.last) ++b;
  }
  common.class_count = static_cast<std::uint32_t>(classes.size());
  return common;
}

enum class Need : std::uint8_t { both, either };

Table product(const Dfa& first, const Dfa& second, Need need, support::Work& work) {
  const auto holds = [&](bool a, bool b) { return need == Need::both ? a && b : a || b; };
  std::vector<std::pair<CharClass, CharClass>> origins;
  Table table;
  table.alphabet = common_alphabet(first.alphabet(), second.alphabet(), origins);
  std::vector<std::pair<State, State>> pairs = {{dead, dead}};
  std::unordered_map<std::uint64_t, State> states;
  const auto state_of = [&](State a, State b) {
    if (!holds(a != dead, b != dead)) return dead;
    const auto [entry, is_new] = states.try_emplace(std::uint64_t{a} << 32 | b, pairs.size());
    if (is_new) pairs.emplace_back(a, b);
    return entry->second;
  };
  table.start = state_of(first.start(), second.start());
  for (std::size_t i = 0; i < pairs.size(); ++i) {  // NOLINT(modernize-loop-convert): it grows.
    work.spend(30 + 3 * origins.size());
    const auto [a, b] = pairs[i];
    table.accepting.push_back(holds(first.accepts(a), second.accepts(b)));
    for (const auto& [in_first, in_second] : origins) {
      table.next.push_back(state_of(first.row(a)[in_first], second.row(b)[in_second]));
    }
  }
  return table;
}

Table opposite(const Dfa& dfa) {
  // Every state moves up by one, to make room for a new dead state.
  Table table{.alphabet = dfa.alphabet(),
              .next = std::vector<State>(dfa.alphabet().class_count, dead),
              .accepting = {false},
              .start = dfa.start() + 1};
  for (const State target : dfa.table().next) table.next.push_back(target + 1);
  for (const bool accepts : dfa.table().accepting) table.accepting.push_back(!accepts);
  return table;
}

DfaPtr finish(const Table& table, support::Work& work) {
  DfaPtr dfa = std::make_shared<const Dfa>(table, work);
  return dfa->accepts_everything() ? any_text() : dfa;
}

Pattern compile(std::string_view pattern, support::Work& work) {
  Expression expression = parse_pattern(pattern);
  const Bounds length = extract_count(expression);
  return {finish(determinize(build_nfa(expression, work), work), work), length};
}

}  // namespace

bool Pattern::matches(std::string_view text) const {
  State state = dfa->start();
  std::uint64_t count = 0;
  for (; !text.empty() && state != dead; ++count) state = dfa->next(state, support::pop_char(text));
  return dfa->accepts(state) && length.contains(count);
}

const DfaPtr& any_text() {
  static const DfaPtr dfa = [] {
    support::Work work(max_automaton_work);
    return std::make_shared<const Dfa>(determinize(build_nfa({}, work), work), work);
  }();
  return dfa;
}

Pattern any_pattern() { return {any_text()}; }

template <class Make>
const Pattern& Automata::cached(const std::string& key, const Make& make) {
  if (const auto found = paid_.find(key); found != paid_.end()) return found->second;
  const auto entry = shared_patterns().get(key, [&] {
    support::Work own_work = work_.part(max_automaton_work);
    Pattern pattern = make(own_work);
    return std::make_shared<const CachedPattern>(
        CachedPattern{.pattern = std::move(pattern), .work = own_work.spent()});
  });
  work_.spend(entry->work);
  return paid_[key] = entry->pattern;
}

Pattern Automata::search(std::string_view pattern) {
  return cached(std::string("/").append(pattern),
                [&](support::Work& work) { return compile(pattern, work); });
}

Pattern Automata::built_in(std::string_view name, const std::function<std::string()>& pattern) {
  return cached(std::string(":").append(name),
                [&](support::Work& work) { return compile(pattern(), work); });
}

DfaPtr Automata::intersect(const DfaPtr& first, const DfaPtr& second) {
  if (first == any_text() || first == second) return second;
  if (second == any_text()) return first;
  const std::string key = std::to_string(std::min(first->id(), second->id())) + "&" +
                          std::to_string(std::max(first->id(), second->id()));
  const auto make = [&](support::Work& work) {
    return Pattern{finish(product(*first, *second, Need::both, work), work)};
  };
  return cached(key, make).dfa;
}

DfaPtr Automata::unite_if_cheap(const DfaPtr& first, const DfaPtr& second) {
  if (first == any_text() || second == any_text()) return any_text();
  if (spent_on_unions_ >= max_union_work) return nullptr;
  support::Work own_work = work_.part(max_union_work);
  DfaPtr united;
  try {
    const auto make = [&](support::Work& /*work*/) {
      return Pattern{finish(product(*first, *second, Need::either, own_work), own_work)};
    };
    const std::string key = std::to_string(first->id()) + "|" + std::to_string(second->id());
    united = cached(key, make).dfa;
    spent_on_unions_ += 10 * (first->table().next.size() + united->table().next.size());
  } catch (const support::Refusal&) {
    spent_on_unions_ += max_union_work;
  }
  return united;
}

DfaPtr Automata::complement(const DfaPtr& dfa) {
  const auto make = [&](support::Work& work) { return Pattern{finish(opposite(*dfa), work)}; };
  return cached(std::to_string(dfa->id()), make).dfa;
}

}  // namespace ferrule::regex
