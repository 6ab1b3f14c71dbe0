#include "regex/nfa.h"

#include <map>

#include "support/sorted.h"

namespace ferrule::regex {
namespace {

using Kind = Expression::Kind;
using Op = Nfa::Op;

bool starts_anchored(const Expression& expression) {
  if (expression.kind == Kind::choice) {
    return std::ranges::all_of(expression.parts, starts_anchored);
  }
  if (expression.kind != Kind::sequence) return expression.kind == Kind::text_start;
  return !expression.parts.empty() && starts_anchored(expression.parts.front());
}

class Builder {
 public:
  explicit Builder(support::Work& work) : work_(work) {}

  Nfa build(const Expression& expression) {
    add({});
    nfa_.start = emit(expression, Nfa::match);
    const Expression anything{.kind = Kind::chars, .chars = CharSet().complement()};
    if (!starts_anchored(expression))
      nfa_.start = emit_loop(anything, &Nfa::Instruction::argument, nfa_.start);
    partition_alphabet();
    return std::move(nfa_);
  }

 private:
  std::uint32_t add(const Nfa::Instruction& instruction) {
    work_.spend(8);
    nfa_.program.push_back(instruction);
    return static_cast<std::uint32_t>(nfa_.program.size() - 1);
  }

  std::uint32_t fork(std::uint32_t first, std::uint32_t second) {
    return add({.op = Op::fork, .next = first, .argument = second});
  }

  std::uint32_t set_index(const CharSet& set) {
    work_.spend(set.ranges().size());
    return sets_.try_emplace(set, sets_.size()).first->second;
  }

  /// Returns where to enter `expression` so as to go on at `next` after it.
  std::uint32_t emit(const Expression& expression, std::uint32_t next) {
    const std::vector<Expression>& parts = expression.parts;
    work_.spend(1);
    switch (expression.kind) {
      case Kind::chars:
        return add({.op = Op::chars, .next = next, .argument = set_index(expression.chars)});
      case Kind::sequence:
        for (auto part = parts.rbegin(); part != parts.rend(); ++part) next = emit(*part, next);
        return next;
      case Kind::choice: {
        std::uint32_t entry = emit(parts.back(), next);
        for (std::size_t i = parts.size() - 1; i-- > 0;) entry = fork(emit(parts[i], next), entry);
        return entry;
      }
      case Kind::repeat:
        return emit_repeat(expression, next);
      case Kind::text_start:
        return add({.op = Op::text_start, .next = next});
      case Kind::text_end:
        return add({.op = Op::text_end, .next = next});
      case Kind::word_boundary:
        set_index(CharSet::word());
        tests_boundaries_ = true;
        return add({.op = Op::word_boundary, .negated = expression.negated, .next = next});
      case Kind::lookahead:
        break;
    }
    const std::uint32_t own = emit(parts.front(), Nfa::match);
    return add({.op = Op::lookahead, .negated = expression.negated, .next = next, .argument = own});
  }

  /// `again` is the arm of its fork that repeats.
  std::uint32_t emit_loop(const Expression& body, std::uint32_t Nfa::Instruction::* again,
                          std::uint32_t next) {
    const std::uint32_t loop = fork(next, next);
    const std::uint32_t entry = emit(body, loop);
    nfa_.program[loop].*again = entry;
    return loop;
  }

  std::uint32_t emit_repeat(const Expression& repeat, std::uint32_t next) {
    const Expression& body = repeat.parts.front();
    std::uint32_t entry = next;
    if (repeat.max == support::unbounded) {
      entry = emit_loop(
          body, repeat.is_lazy ? &Nfa::Instruction::argument : &Nfa::Instruction::next, next);
    } else {
      for (std::uint64_t i = repeat.min; i < repeat.max; ++i) {
        const std::uint32_t again = emit(body, entry);
        entry = repeat.is_lazy ? fork(next, again) : fork(again, next);
      }
    }
    for (std::uint64_t i = 0; i < repeat.min; ++i) entry = emit(body, entry);
    return entry;
  }

  /// Two characters share a class when the same sets hold them.
  void partition_alphabet() {
    std::vector<char32_t> starts = {0, first_surrogate, last_surrogate + 1, last_char + 1};
    for (const auto& [set, index] : sets_) {
      for (const CharRange range : set.ranges()) {
        starts.insert(starts.end(), {range.first, static_cast<char32_t>(range.last + 1)});
      }
    }
    support::sort_and_deduplicate(starts);

    std::vector<std::vector<std::uint32_t>> holders(starts.size() - 1);
    for (const auto& [set, index] : sets_) {
      for (const CharRange range : set.ranges()) {
        auto start = std::ranges::lower_bound(starts, range.first);
        for (; *start <= range.last; ++start) {
          work_.spend(2);
          holders[start - starts.begin()].push_back(index);
        }
      }
    }

    nfa_.class_sets.resize(sets_.size());
    std::map<std::vector<std::uint32_t>, CharClass> classes;
    for (std::size_t i = 0; i < holders.size(); ++i) {
      if (starts[i] >= first_surrogate && starts[i] <= last_surrogate) continue;
      const auto [entry, is_new] = classes.try_emplace(std::move(holders[i]), classes.size());
      nfa_.alphabet.intervals.push_back({{starts[i], starts[i + 1] - 1}, entry->second});
      if (!is_new) continue;
      for (const std::uint32_t index : entry->first)
        nfa_.class_sets[index].push_back(entry->second);
      if (tests_boundaries_) nfa_.is_word_class.push_back(CharSet::word().contains(starts[i]));
    }
    nfa_.alphabet.class_count = static_cast<std::uint32_t>(classes.size());
  }

  support::Work& work_;
  Nfa nfa_;
  std::map<CharSet, std::uint32_t> sets_;
  bool tests_boundaries_ = false;
};

}  // namespace

Nfa build_nfa(const Expression& expression, support::Work& work) {
  return Builder(work).build(expression);
}

}  // namespace ferrule::regex
