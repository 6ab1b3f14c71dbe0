#include "mask/forced_text.h"

#include <optional>

#include "json/recognizer.h"

namespace ferrule::mask {
namespace {

using json::Cursor;
using support::Arena;

/// A longer text comes in parts, so that asking for it after each token stays cheap.
constexpr std::size_t max_forced_bytes = 512;

std::optional<char> only_literal_byte(const json::StringLexeme& string) {
  const json::LiteralTrack& front = string.literals.front();
  const char byte = (*front.set)[front.next_usable(front.begin)].spelling[string.depth];
  for (const json::LiteralTrack& track : string.literals) {
    const std::uint32_t first = track.next_usable(track.begin);
    const std::uint32_t others =
        track.set->first_from(first, track.end, string.depth, static_cast<std::uint8_t>(byte) + 1);
    if ((*track.set)[first].spelling[string.depth] != byte || track.next_usable(others) < track.end)
      return std::nullopt;
  }
  return byte;
}

std::optional<char> only_byte(const Cursor& cursor, Arena& arena) {
  if (cursor.phase == json::Phase::string && !cursor.string->is_decoded())
    return only_literal_byte(*cursor.string);
  if (json::is_complete(cursor, arena)) return std::nullopt;
  std::optional<char> found;
  for (unsigned byte = 0; byte < 256; ++byte) {
    const Arena::Scope trial(arena);
    Cursor next = cursor;
    if (!json::plausible_bytes(cursor.phase)[byte] || !json::advance(next, byte, arena)) continue;
    if (found) return std::nullopt;
    found = static_cast<char>(byte);
  }
  return found;
}

bool allows_token_beneath(const TokenTrie& trie, const TokenTrie::Node& node, const Cursor& cursor,
                          Arena& arena) {
  for (std::size_t i = 0; i < node.child_count; ++i) {
    const TokenTrie::Node& child = trie.children(node)[i];
    const Arena::Scope trial(arena);
    Cursor next = cursor;
    if (!json::advance(next, trie.labels(node)[i], arena)) continue;
    if (child.own_end > child.begin || allows_token_beneath(trie, child, next, arena)) return true;
  }
  return false;
}

}  // namespace

ForcedText forced_text(const Cursor& start, const TokenIndex& index, Arena& arena) {
  const Arena::Scope scope(arena);
  ForcedText forced;
  Cursor end = start;
  while (forced.bytes.size() < max_forced_bytes) {
    const std::optional<char> byte = only_byte(end, arena);
    if (!byte) break;
    forced.bytes += *byte;
    json::advance(end, static_cast<std::uint8_t>(*byte), arena);
  }
  for (; forced.settled < forced.bytes.size(); ++forced.settled) {
    const auto* node =
        index.trie().find(index.tokens(), std::string_view(forced.bytes).substr(forced.settled));
    if (node && allows_token_beneath(index.trie(), *node, end, arena)) break;
  }
  return forced;
}

}  // namespace ferrule::mask
