#include "schema/formulas.h"

#include <algorithm>

#include "schema/limits.h"

namespace ferrule::schema {

using Op = Formula::Op;

Formulas::Formulas(support::Work& work) : work_(work) {
  atom(Alternatives::any_value());
  atom({});
}

FormulaId Formulas::add(Formula formula) {
  work_.spend(40 + formula.operands.size());
  resolved_.push_back(static_cast<FormulaId>(formulas_.size()));
  formulas_.push_back(std::move(formula));
  return resolved_.back();
}

FormulaId Formulas::atom(Alternatives alternatives, const Json* keyword) {
  return add({.op = Op::atom, .keyword = keyword, .expansion = std::move(alternatives)});
}

void Formulas::link() {
  marks_.resize(formulas_.size(), Mark::unseen);
  heights_.resize(formulas_.size());
  for (const FormulaId id : std::vector(resolved_)) link(id, 0, nullptr);
}

std::size_t Formulas::link(FormulaId id, std::size_t depth, const Json* blamed) {
  const auto index = static_cast<std::size_t>(id);
  Formula& formula = formulas_[index];
  if (marks_[index] == Mark::open) {
    throw error_at(*blamed, "the schema applies itself to the same value without end");
  }
  if (formula.keyword) blamed = formula.keyword;
  // A keyword and the subschema under it are a level each.
  if (depth + heights_[index] > 2 * max_applicator_depth) {
    throw error_at(*blamed, "more than " + std::to_string(max_applicator_depth) +
                                " references and combinators apply one inside another");
  }
  if (marks_[index] == Mark::linked) return heights_[index];

  marks_[index] = Mark::open;
  formula.has_negation = formula.op == Op::negation || formula.op == Op::one;
  for (FormulaId& operand : formula.operands) {
    heights_[index] = std::max(heights_[index], 1 + link(operand, depth + 1, blamed));
    operand = resolved(operand);
    formula.has_negation |= formula.op != Op::key_names && (*this)[operand].has_negation;
  }
  marks_[index] = Mark::linked;
  simplify(id);
  return heights_[index];
}

void Formulas::simplify(FormulaId id) {
  Formula& formula = (*this)[id];
  std::vector<FormulaId>& operands = formula.operands;
  FormulaId& result = resolved_[static_cast<std::size_t>(id)];
  if (formula.op == Op::atom || formula.op == Op::key_names) return;
  if (formula.op == Op::negation) {
    if (is_anything(operands[0])) result = FormulaId::nothing;
    if (is_nothing(operands[0])) result = FormulaId::anything;
    if ((*this)[operands[0]].op == Op::negation) result = (*this)[operands[0]].operands[0];
    return;
  }
  const FormulaId neutral = formula.op == Op::all ? FormulaId::anything : FormulaId::nothing;
  const FormulaId decisive = formula.op == Op::all ? FormulaId::nothing : FormulaId::anything;
  std::erase(operands, neutral);
  if (operands.size() <= 1) result = operands.empty() ? neutral : operands[0];
  if (formula.op != Op::one && std::ranges::count(operands, decisive) > 0) result = decisive;
}

std::vector<FormulaId> Formulas::factors(FormulaId id) {
  id = resolved(id);
  if (id == FormulaId::anything) return {};
  return (*this)[id].is_product ? (*this)[id].operands : std::vector{id};
}

FormulaId Formulas::both(FormulaId a, FormulaId b) {
  a = resolved(a);
  b = resolved(b);
  if (a == b || b == FormulaId::anything || a == FormulaId::nothing) return a;
  if (a == FormulaId::anything || b == FormulaId::nothing) return b;

  Formula product{.operands = factors(a), .is_product = true};
  for (const FormulaId factor : factors(b)) {
    work_.spend(10 + product.operands.size());
    if (std::ranges::count(product.operands, factor) == 0) product.operands.push_back(factor);
  }
  // The first order met is the one that is kept, and it decides the order of keys.
  std::vector<FormulaId> key = product.operands;
  std::ranges::sort(key);
  if (const auto found = products_.find(key); found != products_.end()) return found->second;
  for (const FormulaId id : key) {
    const Formula& factor = (*this)[id];
    if (factor.op == Op::negation && std::ranges::binary_search(key, factor.operands[0])) {
      return products_[key] = FormulaId::nothing;
    }
    product.has_negation |= factor.has_negation;
  }
  return products_[key] = add(std::move(product));
}

const Json* Formulas::keyword_of(FormulaId id) {
  // Logic is what usually makes a schema costly, so a negation or a choice is the likeliest cause.
  const Json* found = nullptr;
  std::vector<FormulaId> queue = {resolved(id)};
  for (std::size_t i = 0; i < queue.size() && i < max_applicator_depth; ++i) {
    const Formula& formula = (*this)[queue[i]];
    if (formula.keyword && formula.op != Op::all && formula.op != Op::atom) return formula.keyword;
    if (!found) found = formula.keyword;
    queue.insert(queue.end(), formula.operands.begin(), formula.operands.end());
  }
  return found;
}

FormulaId Formulas::negation(FormulaId id) {
  id = resolved(id);
  if (id == FormulaId::anything) return FormulaId::nothing;
  if (id == FormulaId::nothing) return FormulaId::anything;
  if ((*this)[id].op == Op::negation) return (*this)[id].operands[0];
  const auto [entry, is_new] = negations_.try_emplace(id);
  if (is_new) entry->second = add({.op = Op::negation, .operands = {id}, .has_negation = true});
  return entry->second;
}

}  // namespace ferrule::schema
