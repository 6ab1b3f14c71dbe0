#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <span>
#include <unordered_map>
#include <vector>

#include "schema/alternatives.h"
#include "support/hash.h"

namespace ferrule::schema {

/// A schema as logic, free of keywords and drafts.
struct Formula {
  enum class Op : std::uint8_t {
    atom,  ///< Its `expansion` is given.
    all,
    any,
    one,
    negation,
    key_names,  ///< If the value is an object, its keys satisfy the operand.
  };

  Op op = Op::all;
  std::vector<FormulaId> operands{};
  /// What to blame if it cannot be enforced.
  const Json* keyword = nullptr;
  std::optional<Alternatives> expansion{};

  /// It applies a negation or an exactly-one to the value itself. Set by `link`.
  bool has_negation = false;
  /// Made by `both`.
  bool is_product = false;
  bool is_expanding = false;
};

/// All the formulas of one compilation.
///
/// After `link`, a product is a list of the formulas that existed before and of their negations,
/// and equal products are one formula. There are finitely many, so recursion through them ends.
class Formulas {
 public:
  explicit Formulas(support::Work& work);

  Formula& operator[](FormulaId id) { return formulas_[static_cast<std::size_t>(id)]; }

  FormulaId add(Formula formula);
  FormulaId atom(Alternatives alternatives, const Json* keyword = nullptr);

  /// Ends the adding of forward references. Throws SchemaError if a formula applies itself to the
  /// same value, which no validator could finish.
  void link();

  /// What `id` comes to without its wrappers, such as a schema that holds only a `$ref`.
  [[nodiscard]] FormulaId resolved(FormulaId id) const {
    return resolved_[static_cast<std::size_t>(id)];
  }
  [[nodiscard]] bool is_anything(FormulaId id) const { return resolved(id) == FormulaId::anything; }
  [[nodiscard]] bool is_nothing(FormulaId id) const { return resolved(id) == FormulaId::nothing; }

  FormulaId both(FormulaId a, FormulaId b);
  /// The formulas whose product is `id`.
  std::vector<FormulaId> factors(FormulaId id);
  FormulaId negation(FormulaId id);

  /// The keyword nearest to `id` that it applies, to blame when nothing more exact is known.
  const Json* keyword_of(FormulaId id);

 private:
  enum class Mark : std::uint8_t { unseen, open, linked };

  /// Returns the length of the longest chain of operands from `id`.
  std::size_t link(FormulaId id, std::size_t depth, const Json* blamed);
  void simplify(FormulaId id);

  support::Work& work_;
  std::deque<Formula> formulas_;
  std::vector<FormulaId> resolved_;
  std::vector<Mark> marks_;
  std::vector<std::size_t> heights_;
  std::unordered_map<std::vector<FormulaId>, FormulaId, support::RangeHash> products_;
  std::unordered_map<FormulaId, FormulaId> negations_;
};

}  // namespace ferrule::schema
