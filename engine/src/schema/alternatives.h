#pragma once

// The normal form: a set of JSON values as a union of typed alternatives. It is closed under
// intersection and complement. The values inside an array or object are named by formulas, which
// are expanded only when needed, so recursive schemas stay finite.

#include <cstdint>
#include <memory>
#include <string_view>
#include <vector>

#include "schema/number_set.h"
#include "schema/string_set.h"

namespace ferrule::schema {

// NOLINTNEXTLINE(performance-enum-size): the other formulas have no names.
enum class FormulaId : std::uint32_t { anything, nothing };

/// How many of the items at `from` and after satisfy `item`.
struct Containment {
  FormulaId item;
  std::uint64_t from = 0;
  regex::Bounds count{.min = 1};

  bool operator==(const Containment&) const = default;
};

struct ArraySet {
  std::vector<FormulaId> prefix{};
  FormulaId rest = FormulaId::anything;
  regex::Bounds count{};
  std::vector<Containment> containments{};
  Demand unique = Demand::none;
  /// What to blame if uniqueness or a containment cannot be enforced.
  const Json* unique_keyword = nullptr;
  const Json* contains_keyword = nullptr;

  [[nodiscard]] FormulaId item(std::size_t index) const {
    return index < prefix.size() ? prefix[index] : rest;
  }
  [[nodiscard]] std::size_t size() const { return 30 + prefix.size() + 4 * containments.size(); }
};

struct Member {
  static constexpr std::uint32_t undeclared = ~0U;

  std::string_view name;
  FormulaId value = FormulaId::anything;
  bool required = false;
  /// Its place in schema order. Only `properties` declares a key.
  std::uint32_t rank = undeclared;
};

struct KeyRule {
  StringSet keys;
  FormulaId value;
  /// The schema asks for such keys, rather than just tolerating them.
  bool is_invitation = false;
};

struct ObjectSet {
  /// Sorted by name. A member's value already includes the rules for its name.
  std::vector<Member> members{};
  /// Every key that is not a member satisfies each rule that it matches.
  std::vector<KeyRule> rules{};
  /// For each of these, some key matches and its value satisfies it.
  std::vector<KeyRule> obligations{};
  regex::Bounds count{};
  /// One more than the highest rank.
  std::uint32_t rank_count = 0;

  [[nodiscard]] const Member* find(std::string_view name) const {
    const auto found = std::ranges::lower_bound(members, name, {}, &Member::name);
    return found != members.end() && found->name == name ? &*found : nullptr;
  }
  [[nodiscard]] std::size_t size() const {
    return 30 + 4 * members.size() + 20 * (rules.size() + obligations.size());
  }
};

template <class Set>
using Shared = std::shared_ptr<const Set>;

template <class Set>
using Union = std::vector<Shared<Set>>;

/// The one object that stands for every value of a type, so that it can be told by its address.
template <class Set>
const Shared<Set>& everything() {
  static const Shared<Set> set = std::make_shared<const Set>();
  return set;
}

/// Bits for `null`, `false` and `true`.
using Words = std::uint8_t;
constexpr Words null_word = 1;
constexpr Words false_word = 2;
constexpr Words true_word = 4;
constexpr Words all_words = 7;

struct Alternatives {
  Words words = 0;
  Union<NumberSet> numbers{};
  Union<StringSet> strings{};
  Union<ArraySet> arrays{};
  Union<ObjectSet> objects{};

  static Alternatives any_value() {
    return {all_words,
            {everything<NumberSet>()},
            {everything<StringSet>()},
            {everything<ArraySet>()},
            {everything<ObjectSet>()}};
  }

  [[nodiscard]] std::size_t count() const {
    return numbers.size() + strings.size() + arrays.size() + objects.size();
  }
  [[nodiscard]] bool is_empty() const { return words == 0 && count() == 0; }
};

/// Calls `visit` with a pointer to each of the four unions in Alternatives.
template <class Visit>
void for_each_type(const Visit& visit) {
  visit(&Alternatives::numbers);
  visit(&Alternatives::strings);
  visit(&Alternatives::arrays);
  visit(&Alternatives::objects);
}

}  // namespace ferrule::schema
