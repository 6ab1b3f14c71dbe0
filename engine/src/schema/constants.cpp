#include "schema/constants.h"

#include "schema/keywords.h"
#include "schema/limits.h"
#include "support/sorted.h"

namespace ferrule::schema {
namespace {

using Kind = Json::Kind;

template <class Set, class Value>
Union<Set> only(std::vector<Value> values) {
  if (values.empty()) return {};
  support::sort_and_deduplicate(values);
  return {std::make_shared<const Set>(Set{.only = std::move(values)})};
}

Shared<ArraySet> only_array(const Json& value, Formulas& formulas) {
  ArraySet array{.count = {value.children.size(), value.children.size()}};
  for (const Json* item : value.children) {
    array.prefix.push_back(one_of_constants(std::array{item}, formulas));
  }
  return std::make_shared<const ArraySet>(std::move(array));
}

Shared<ObjectSet> only_object(const Json& value, Formulas& formulas) {
  ObjectSet object{.rules = {{.keys = {}, .value = FormulaId::nothing}}};
  for (const Json* member : std::span(value.sorted, value.children.size())) {
    const FormulaId constant = one_of_constants(std::array{member}, formulas);
    object.members.push_back({.name = member->key, .value = constant, .required = true});
  }
  return std::make_shared<const ObjectSet>(std::move(object));
}

}  // namespace

Decimal expect_number(const Json& value) {
  Decimal number = Decimal::parse(expect(value, Kind::number).text);
  if (number.magnitude() > max_number_digits || number.exponent() < -max_number_digits) {
    throw error_at(value, "a number may have at most " + std::to_string(max_number_digits) +
                              " digits on each side of its point");
  }
  return number;
}

FormulaId one_of_constants(std::span<const Json* const> values, Formulas& formulas) {
  Alternatives result;
  std::vector<Decimal> numbers;
  std::vector<std::string_view> strings;
  for (const Json* value : values) {
    if (value->is(Kind::null)) result.words |= null_word;
    if (value->is(Kind::boolean)) result.words |= value->is_true() ? true_word : false_word;
    if (value->is(Kind::number)) numbers.push_back(expect_number(*value));
    if (value->is(Kind::string)) strings.push_back(value->text);
    if (value->is(Kind::array)) result.arrays.push_back(only_array(*value, formulas));
    if (value->is(Kind::object)) result.objects.push_back(only_object(*value, formulas));
  }
  result.numbers = only<NumberSet>(std::move(numbers));
  result.strings = only<StringSet>(std::move(strings));
  return formulas.atom(std::move(result));
}

}  // namespace ferrule::schema
