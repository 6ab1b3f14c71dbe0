#pragma once

#include <algorithm>
#include <span>
#include <string_view>

#include "support/arena.h"

namespace ferrule::schema {

/// An immutable set of texts, by code point. A null pointer is the empty set.
struct TextTrie {
  struct Edge {
    char32_t code;
    const TextTrie* child;
  };

  std::span<const Edge> edges{};
  bool ends_here = false;
};

inline const TextTrie* after(const TextTrie* trie, char32_t code) {
  if (!trie) return nullptr;
  const auto edge = std::ranges::lower_bound(trie->edges, code, {}, &TextTrie::Edge::code);
  return edge != trie->edges.end() && edge->code == code ? edge->child : nullptr;
}

bool contains(const TextTrie* trie, std::string_view text);

/// A set that also holds `text`, and shares all but one path with `trie`.
const TextTrie* with_text(const TextTrie* trie, std::string_view text, support::Arena& arena);

const TextTrie* make_trie(std::span<const std::string_view> texts, support::Arena& arena);

}  // namespace ferrule::schema
