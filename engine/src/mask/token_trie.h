#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <string_view>
#include <vector>

#include "regex/char_set.h"

namespace ferrule::mask {

/// Sorts of byte. A node records those beneath it, so that a walk can take or skip a whole subtree.
using Kinds = std::uint16_t;

namespace kind {
constexpr Kinds lower = 1;
constexpr Kinds upper = 2;
constexpr Kinds digit = 4;
constexpr Kinds space = 8;
constexpr Kinds punctuation = 16;
constexpr Kinds beyond_ascii = 32;
/// Beside `beyond_ascii`, for the few characters that `.` or `\s` tells from the rest.
constexpr Kinds wide_space = 64;
/// The kinds that stand for themselves in a JSON string.
constexpr Kinds plain = 127;
/// Some text ends in the middle of a character.
constexpr Kinds partial = 128;
constexpr Kinds tab_or_line = 256;
constexpr Kinds quote = 512;
/// A backslash, another control character, or a text that does not begin valid UTF-8.
constexpr Kinds special = 1024;
/// Some text has a comma between two quotes, and so could close a string and open the next.
constexpr Kinds next_member = 2048;
}  // namespace kind

Kinds kind_of(std::uint8_t byte);
/// The kinds of some characters beyond ASCII.
Kinds kinds_in(regex::CharRange range);

/// Tries of texts with ids. Each lists its texts in sorted order, so a subtree is a range of items.
class TokenTrie {
 public:
  struct Item {
    std::string_view text;
    std::uint32_t id;
  };

  struct Node {
    std::uint32_t first_child = 0;
    /// The items that end here are `[begin, own_end)`. Those beneath follow, up to `end`.
    std::uint32_t begin = 0;
    std::uint32_t own_end = 0;
    std::uint32_t end = 0;
    std::uint16_t child_count = 0;
    std::uint16_t depth = 0;
    /// The most bytes beneath, and their kinds.
    std::uint16_t height = 0;
    Kinds kinds = 0;

    [[nodiscard]] bool has_only(Kinds allowed) const { return (kinds & ~allowed) == 0; }
    [[nodiscard]] bool has_any(Kinds wanted) const { return (kinds & wanted) != 0; }
  };

  /// Adds a trie and returns the index of its root. The texts must outlive it.
  std::uint32_t add(std::vector<Item> items);

  const Node& operator[](std::uint32_t index) const { return nodes_[index]; }
  [[nodiscard]] std::uint32_t index_of(const Node& node) const {
    return static_cast<std::uint32_t>(&node - nodes_.data());
  }
  [[nodiscard]] std::span<const Node> children(const Node& node) const {
    return {nodes_.data() + node.first_child, node.child_count};
  }
  /// The byte that leads to each child.
  [[nodiscard]] std::span<const std::uint8_t> labels(const Node& node) const {
    return {labels_.data() + node.first_child, node.child_count};
  }
  [[nodiscard]] const Node* child(const Node& node, std::uint8_t byte) const {
    const void* label = std::memchr(labels(node).data(), byte, node.child_count);
    return label ? &nodes_[static_cast<const std::uint8_t*>(label) - labels_.data()] : nullptr;
  }
  /// Null if no text goes on with `bytes`.
  [[nodiscard]] const Node* find(const Node& from, std::string_view bytes) const;

  [[nodiscard]] std::span<const std::uint32_t> ids(std::uint32_t begin, std::uint32_t end) const {
    return {ids_.data() + begin, end - begin};
  }
  [[nodiscard]] std::uint32_t id(std::uint32_t item) const { return ids_[item]; }
  [[nodiscard]] std::string_view text(std::uint32_t item) const { return texts_[item]; }
  /// How many of an item's bytes begin a character.
  [[nodiscard]] std::uint16_t lead_bytes(std::uint32_t item) const { return lead_bytes_[item]; }
  /// The bytes that lead to a node from the given depth above it.
  [[nodiscard]] std::string_view path(const Node& node, std::size_t from_depth) const {
    return texts_[node.begin].substr(from_depth, node.depth - from_depth);
  }

 private:
  /// Fills in a node that knows its range and depth. Returns the kinds that its own items add.
  Kinds grow(std::uint32_t index);

  std::vector<Node> nodes_;
  std::vector<std::uint8_t> labels_;
  std::vector<std::uint32_t> ids_;
  std::vector<std::string_view> texts_;
  std::vector<std::uint16_t> lead_bytes_;
};

std::uint16_t count_lead_bytes(std::string_view text);

}  // namespace ferrule::mask
