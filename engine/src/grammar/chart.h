#pragma once

// Earley's algorithm over terminals, with each distinct set of items made once. So a set is a state
// of a lazily built automaton: it remembers where each terminal leads, and what it takes to finish,
// and the same place in another statement or another output costs a lookup.
//
// A set holds only the items that have read something. What they predict depends on their dots
// alone, and is shared by all sets of one *shape*.

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "grammar/grammar.h"
#include "support/hash.h"

namespace ferrule::grammar {

using SetId = std::uint32_t;

/// A dot in the high half, and the set in which its rule began in the low. That is `none` for the
/// outermost rule, which need not be the start rule.
using Item = std::uint64_t;

inline Item item_of(Dot dot, SetId origin) { return std::uint64_t{dot} << 32 | origin; }
inline Dot dot_of(Item item) { return static_cast<Dot>(item >> 32); }
inline SetId origin_of(Item item) { return static_cast<SetId>(item); }

/// The shortest text that finishes the outermost rule.
struct Rest {
  std::uint64_t bytes = support::unbounded;
  /// After it.
  Context context = 0;
};

/// Not thread-safe.
class Chart {
 public:
  explicit Chart(const Grammar& grammar);

  static constexpr SetId start = 0;

  /// The terminals that may come next, the ignored ones included.
  [[nodiscard]] std::span<const Symbol> expected(SetId set) const {
    return sets_[set].shape->terminals;
  }
  [[nodiscard]] bool is_complete(SetId set) const { return sets_[set].is_complete; }
  [[nodiscard]] std::span<const Item> items(SetId set) const { return sets_[set].items; }

  SetId set_of(std::vector<Item> items);
  /// `symbol` is a terminal or a rule that the set expects.
  SetId after(SetId set, Symbol symbol);
  SetId unite(SetId first, SetId second);

  /// What is left once `symbol` has ended in `context`. With no symbol, from the set itself.
  Rest rest(SetId set, Symbol symbol, Context context);
  /// Appends that text.
  void spell_finish(SetId set, Symbol terminal, Context context, std::string& text);

  /// Roughly what it holds.
  [[nodiscard]] std::size_t bytes() const { return bytes_; }

 private:
  struct Move {
    Symbol symbol;
    /// `none` for a predicted item.
    Dot source;
    Dot target;
  };
  /// A way to finish the rule of the items at one dot.
  struct Exit {
    Dot dot;
    Completion completion;
  };
  struct Shape {
    std::span<const Dot> dots{};
    /// In order of their symbols.
    std::vector<Move> moves{};
    std::vector<Symbol> terminals{};
    /// By the symbol just read, and the context.
    std::unordered_map<std::uint64_t, std::vector<Exit>> exits{};

    [[nodiscard]] std::span<const Move> moves_on(Symbol symbol) const;
  };
  /// What it takes to finish once `symbol`, which began at `set`, has ended.
  struct Subproblem {
    SetId set = none;
    Symbol symbol = none;
    Context context = 0;

    bool operator==(const Subproblem&) const = default;
  };
  struct Solution {
    Rest rest{};
    const Text* text = nullptr;
    Subproblem then{};
  };
  struct Set {
    std::span<const Item> items{};
    Shape* shape = nullptr;
    bool is_complete = false;
    std::vector<std::pair<Symbol, SetId>> successors{};
    /// For rules only.
    std::vector<std::pair<Subproblem, Solution>> solutions{};

    [[nodiscard]] std::span<const Item> items_at(Dot dot) const;
  };

  Shape& shape_of(std::vector<Dot> dots);
  std::vector<Item> items_after(SetId set, Symbol first);
  const std::vector<Exit>& exits_of(Shape& shape, Symbol symbol, Context context);
  [[nodiscard]] const Solution* memoised(const Subproblem& problem) const;
  std::optional<Solution> try_solving(const Subproblem& problem);
  Solution finish(const Subproblem& problem);

  const Grammar& grammar_;
  const Network& network_;
  support::Arena arena_;
  std::deque<Set> sets_;
  std::unordered_map<std::vector<Item>, SetId, support::RangeHash> set_ids_;
  std::unordered_map<std::vector<Dot>, Shape, support::RangeHash> shapes_;
  /// What must be solved first. It stands in for recursion, which would go as deep as the output.
  std::vector<Subproblem> unsolved_;
  std::size_t bytes_ = 0;
};

}  // namespace ferrule::grammar
