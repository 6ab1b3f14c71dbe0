#pragma once

// The compiled schema is a graph of nodes and rules. Each can be satisfied, and so can everything
// that it offers as a next move: that is what leaves a matcher with no dead ends.
//
// A cost is about the length in bytes of a shortest text. It only steers the search for a short
// ending, and `unbounded` means that there is none.

#include <cstdint>
#include <vector>

#include "schema/alternatives.h"
#include "support/work.h"

namespace ferrule::schema {

class ArrayRule;
class LiteralSet;
class NumberRule;
class ObjectRule;
class SpanRule;
class StringRule;

/// The values that may stand at one place.
struct Node {
  Words words = 0;
  const LiteralSet* literals = nullptr;
  std::vector<const StringRule*> strings;
  /// Only in a graph that is bound to a document.
  std::vector<const SpanRule*> spans;
  std::vector<const NumberRule*> numbers;
  std::vector<const ArrayRule*> arrays;
  std::vector<const ObjectRule*> objects;
  std::uint64_t cost = support::unbounded;

  [[nodiscard]] bool is_inhabited() const { return cost != support::unbounded; }
};

constexpr std::uint64_t cost_of(Words words) {
  return words == 0 ? support::unbounded : words == false_word ? 5 : 4;
}

/// One way to fill the next item or member. `meets` has a bit for each of the rule's containments
/// or obligations that the value counts towards.
struct Choice {
  const Node* value;
  std::uint32_t meets = 0;
};

/// How far an array or object has come under its rule. It counts the member being written.
struct Progress {
  std::uint64_t count = 0;
  /// An array's counts of contained items, as one number, or the obligations that an object owes.
  std::uint32_t tally = 0;

  /// The first of the ordered properties that may still come.
  std::uint32_t position = 0;
  /// A bit for each unordered property that was written; null if none was.
  const std::uint64_t* seen = nullptr;
  std::uint32_t unordered_left = 0;
  std::uint32_t unordered_missing = 0;
  std::uint64_t missing_cost = 0;
  std::uint64_t wildcards_left = 0;
};

}  // namespace ferrule::schema
