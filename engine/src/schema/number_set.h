#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "schema/decimal.h"
#include "schema/divisor.h"

namespace ferrule::schema {

/// Whether a set asks for some quality, rules it out, or does not care.
enum class Demand : std::uint8_t { none, yes, no };

/// What satisfies both, if anything does.
inline std::optional<Demand> both(Demand a, Demand b) {
  if (a == Demand::none || b == Demand::none || a == b) return a == Demand::none ? b : a;
  return std::nullopt;
}

inline Demand opposite(Demand demand) { return demand == Demand::yes ? Demand::no : Demand::yes; }

struct NumberBound {
  Decimal value;
  bool exclusive = false;
};

/// The numbers that meet all of these conditions.
struct NumberSet {
  std::optional<NumberBound> lower{};
  std::optional<NumberBound> upper{};
  std::optional<Divisor> multiple_of{};
  std::vector<Divisor> not_multiple_of{};
  /// Both are sorted.
  std::optional<std::vector<Decimal>> only{};
  std::vector<Decimal> except{};
  /// Written with no fraction or exponent, which is what draft 4 calls an integer.
  Demand plain = Demand::none;

  [[nodiscard]] bool contains(const Decimal& value) const;
  [[nodiscard]] std::size_t size() const {
    return 20 + 5 * (except.size() + (only ? only->size() : 0));
  }
};

/// Empty if it is evident that no number is in both.
std::optional<NumberSet> intersect(const NumberSet& a, const NumberSet& b);

/// Sets whose union is the complement.
std::vector<NumberSet> violations(const NumberSet& set);

}  // namespace ferrule::schema
