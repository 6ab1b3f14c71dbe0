#pragma once

#include <optional>
#include <vector>

#include "schema/formulas.h"

namespace ferrule::schema {

/// Expands formulas to the normal form, each once.
///
/// Its tests of emptiness look only a few levels down, and say "maybe not" for a formula whose
/// expansion is under way. They just keep the alternatives few; `Graph` settles emptiness exactly.
class Algebra {
 public:
  Algebra(Formulas& formulas, regex::Automata& automata)
      : formulas_(formulas), automata_(automata) {}

  const Alternatives& expand(FormulaId id);

  /// False only if no value satisfies both.
  bool may_overlap(FormulaId a, FormulaId b);
  /// False only if no value satisfies it.
  bool may_hold(FormulaId id) { return may_overlap(id, FormulaId::anything); }

  [[nodiscard]] Formulas& formulas() const { return formulas_; }
  [[nodiscard]] regex::Automata& automata() const { return automata_; }
  [[nodiscard]] support::Work& work() const { return automata_.work(); }

 private:
  /// The values of `context` that satisfy the formula. Negations are worked out against their
  /// context, since that is often what makes the arms of a `oneOf` disjoint.
  Alternatives refine(const Alternatives& context, FormulaId id);
  Alternatives evaluate(const Alternatives& context, const Formula& formula);
  Alternatives evaluate_all(Alternatives context, const Formula& formula);
  Alternatives evaluate_choice(const Alternatives& context, const Formula& formula);
  Alternatives key_names(FormulaId names);

  Alternatives intersect(const Alternatives& a, const Alternatives& b);
  Alternatives subtract(Alternatives a, const Alternatives& b);

  bool can_expand(FormulaId id);

  Formulas& formulas_;
  regex::Automata& automata_;
  int probe_depth_ = 0;
  std::unordered_map<std::uint64_t, bool> overlaps_;
};

}  // namespace ferrule::schema
