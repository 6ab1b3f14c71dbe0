#pragma once

// Values that have been written, as `uniqueItems` must remember them. All live in an arena.

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "schema/rules/node.h"
#include "schema/rules/text_trie.h"

namespace ferrule::schema {

struct Value {
  /// JSON with one spelling for each value, so that equal values have equal texts.
  std::string_view canonical;
  /// A string's decoded text.
  std::string_view content{};
  /// An array's items, or an object's members sorted by key.
  std::span<const Value> members{};
  /// Its name in the object that holds it.
  std::string_view key{};

  /// The member with that key or, in an array, at that index.
  [[nodiscard]] const Value* member(std::string_view name, std::uint64_t index) const;
};

/// An immutable list, the newest first.
struct ValueList {
  const Value* value;
  const ValueList* next;
};

inline const ValueList* with_value(const ValueList* list, const Value* value,
                                   support::Arena& arena) {
  return arena.copy(ValueList{value, list});
}

/// An immutable set.
struct ValueSet {
  Words words = 0;
  const TextTrie* strings = nullptr;
  const TextTrie* numbers = nullptr;
  const ValueList* arrays = nullptr;
  const ValueList* objects = nullptr;
};

inline constexpr ValueSet no_values;

const ValueSet* with_value(const ValueSet& set, const Value& value, support::Arena& arena);

/// The array or object that opens with `bracket` and has these members.
const Value* make_container(char bracket, const ValueList* members, support::Arena& arena);

/// Keys, which an array leaves empty, with canonical texts.
using Entries = std::vector<std::pair<std::string_view, std::string_view>>;

/// Oldest first.
Entries entries_of(const ValueList* members);
std::string canonical_text(char bracket, Entries entries);

std::string_view spelling_of(Words word);

}  // namespace ferrule::schema
