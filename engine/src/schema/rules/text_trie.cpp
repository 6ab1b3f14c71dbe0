#include "schema/rules/text_trie.h"

#include "support/utf8.h"

namespace ferrule::schema {

bool contains(const TextTrie* trie, std::string_view text) {
  while (trie && !text.empty()) trie = after(trie, support::pop_char(text));
  return trie && trie->ends_here;
}

const TextTrie* with_text(const TextTrie* trie, std::string_view text, support::Arena& arena) {
  const TextTrie* root = nullptr;
  const TextTrie** link = &root;
  while (true) {
    TextTrie* node = arena.copy(trie ? *trie : TextTrie{});
    *link = node;
    if (text.empty()) {
      node->ends_here = true;
      return root;
    }
    const char32_t code = support::pop_char(text);
    const std::span<const TextTrie::Edge> old = node->edges;
    auto place = std::ranges::lower_bound(old, code, {}, &TextTrie::Edge::code);
    auto* edges = arena.array<TextTrie::Edge>(old.size() + 1);
    TextTrie::Edge* edge = std::copy(old.begin(), place, edges);
    trie = place != old.end() && place->code == code ? (place++)->child : nullptr;
    node->edges = {edges, std::copy(place, old.end(), edge + 1)};
    edge->code = code;
    link = &edge->child;
  }
}

const TextTrie* make_trie(std::span<const std::string_view> texts, support::Arena& arena) {
  const TextTrie* trie = nullptr;
  for (const std::string_view text : texts) trie = with_text(trie, text, arena);
  return trie;
}

}  // namespace ferrule::schema
