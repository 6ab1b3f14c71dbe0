#include "mask/forced_text.h"

#include <optional>

namespace ferrule::mask {
namespace {

using support::Arena;

/// A longer text comes in parts, so that asking for it after each token stays cheap.
constexpr std::size_t max_forced_bytes = 512;

bool allows_token_beneath(const Language& language, const TokenTrie::Node& node,
                          const Cursor& cursor, Arena& arena) {
  const TokenTrie& trie = language.index().trie();
  for (std::size_t i = 0; i < node.child_count; ++i) {
    const TokenTrie::Node& child = trie.children(node)[i];
    const Arena::Scope trial(arena);
    Cursor next = cursor;
    if (!language.advance(next, trie.path(child, node.depth), arena)) continue;
    if (child.own_end > child.begin || allows_token_beneath(language, child, next, arena))
      return true;
  }
  return false;
}

}  // namespace

ForcedText forced_text(const Language& language, const Cursor& start, Arena& arena) {
  const TokenIndex& index = language.index();
  const Arena::Scope scope(arena);
  ForcedText forced;
  Cursor end = start;
  while (forced.bytes.size() < max_forced_bytes) {
    const std::optional<char> byte = language.only_byte(end, arena);
    if (!byte) break;
    forced.bytes += *byte;
    language.advance(end, {&*byte, 1}, arena);
  }
  for (; forced.settled < forced.bytes.size(); ++forced.settled) {
    const auto* node =
        index.trie().find(index.tokens(), std::string_view(forced.bytes).substr(forced.settled));
    if (node && allows_token_beneath(language, *node, end, arena)) break;
  }
  return forced;
}

}  // namespace ferrule::mask
