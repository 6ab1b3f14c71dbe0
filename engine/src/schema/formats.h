#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "regex/automata.h"

namespace ferrule::schema {

/// A value of `format`, as ECMA-262 patterns.
struct Format {
  std::string_view name;
  /// Matches only valid texts.
  std::string (*pattern)();
  std::uint64_t max_length = support::unbounded;
  /// Whether `pattern` matches every valid text too.
  bool is_exact = true;
  /// For a format that is not exact: matches every valid text and few others. Without one, the
  /// format cannot be negated.
  std::string (*superset)() = nullptr;

  [[nodiscard]] regex::Pattern valid_texts(regex::Automata& automata) const;
  [[nodiscard]] regex::Pattern possibly_valid_texts(regex::Automata& automata) const;
};

/// Null unless JSON Schema 2020-12 defines the format.
const Format* find_format(std::string_view name);

}  // namespace ferrule::schema
