#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "regex/automata.h"
#include "schema/document.h"
#include "schema/formats.h"
#include "schema/number_set.h"

namespace ferrule::schema {

/// A format that no automaton holds exactly. It stays a symbol while sets are combined: the
/// complement of a safe subset would not be safe.
struct FormatClaim {
  const Format* format;
  bool holds;
  const Json* keyword;
};

/// The strings that meet all of these conditions.
struct StringSet {
  regex::Pattern pattern = regex::any_pattern();
  /// Both are sorted. With `only`, the pattern and `except` have been applied and are blank.
  std::optional<std::vector<std::string_view>> only{};
  std::vector<std::string_view> except{};
  std::vector<FormatClaim> claims{};
  /// Whether they are spans of the document, which is not known until an output begins.
  Demand verbatim = Demand::none;
  const Json* verbatim_keyword = nullptr;

  [[nodiscard]] bool is_everything() const;
  /// Leaves `verbatim` aside. Throws SchemaError if the answer rests on a claim that cannot be
  /// decided for this text.
  [[nodiscard]] bool contains(std::string_view text, regex::Automata& automata) const;
  [[nodiscard]] std::size_t size() const {
    return 20 + 2 * (except.size() + (only ? only->size() : 0));
  }
};

/// Empty if it is evident that no string is in both.
std::optional<StringSet> intersect(const StringSet& a, const StringSet& b,
                                   regex::Automata& automata);

/// Disjoint sets whose union is `a` without `b`.
std::vector<StringSet> subtract(const StringSet& a, const StringSet& b, regex::Automata& automata);
std::vector<StringSet> subtract(const std::vector<StringSet>& sets, const StringSet& removed,
                                regex::Automata& automata);

/// Disjoint sets with no claims, which hold the strings that surely meet those of `set`.
std::vector<StringSet> settle_claims(const StringSet& set, regex::Automata& automata);

}  // namespace ferrule::schema
