#pragma once

#include <cstdint>
#include <functional>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "regex/dfa.h"
#include "support/work.h"

namespace ferrule::regex {

/// Inclusive bounds on a count.
struct Bounds {
  std::uint64_t min = 0;
  std::uint64_t max = support::unbounded;

  [[nodiscard]] bool contains(std::uint64_t count) const { return min <= count && count <= max; }
  [[nodiscard]] bool is_empty() const { return min > max; }
  /// The counts below and above these, where there are any.
  [[nodiscard]] std::vector<Bounds> complement() const {
    std::vector<Bounds> outside;
    if (min > 0) outside.push_back({.max = min - 1});
    if (max != support::unbounded) outside.push_back({.min = max + 1});
    return outside;
  }
  Bounds operator&(const Bounds& other) const {
    return {std::max(min, other.min), std::min(max, other.max)};
  }
  bool operator==(const Bounds&) const = default;
};

/// The texts that an automaton accepts and whose length in characters is within bounds.
struct Pattern {
  DfaPtr dfa;
  Bounds length{};

  [[nodiscard]] bool matches(std::string_view text) const;
};

/// The automaton for every text. Operations that yield that language return this very object.
const DfaPtr& any_text();
Pattern any_pattern();

/// Makes the automata of one compilation, and charges them to its work.
///
/// Automata come from a cache that the whole process shares, so that masks, which are cached by
/// automaton, carry over between schemas. A cached automaton is charged like a new one: whether a
/// schema is refused must not depend on what was compiled before it.
class Automata {
 public:
  explicit Automata(support::Work& work) : work_(work) {}

  /// The texts in which an ECMA-262 pattern finds a match. Throws Refusal.
  Pattern search(std::string_view pattern);
  /// The same for one of Ferrule's own patterns, which is written out only if it is not cached.
  Pattern built_in(std::string_view name, const std::function<std::string()>& pattern);
  DfaPtr intersect(const DfaPtr& first, const DfaPtr& second);
  /// Null if it would take much work. A union only saves time later, so it is never charged.
  DfaPtr unite_if_cheap(const DfaPtr& first, const DfaPtr& second);
  DfaPtr complement(const DfaPtr& dfa);

  [[nodiscard]] support::Work& work() const { return work_; }

 private:
  template <class Make>
  const Pattern& cached(const std::string& key, const Make& make);

  support::Work& work_;
  std::unordered_map<std::string, Pattern> paid_;
  std::uint64_t spent_on_unions_ = 0;
};

}  // namespace ferrule::regex
