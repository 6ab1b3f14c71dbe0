#pragma once

// Finds the tokens that a cursor allows, by walking the vocabulary's tries alongside it.
//
// The recogniser itself is run only over punctuation, which few tokens hold. White space and the
// insides of strings come from bitsets, finite sets of strings are followed spelling by spelling,
// and subtrees of free digits are taken whole.

#include <array>
#include <span>

#include "json/cursor.h"
#include "mask/token_index.h"

namespace ferrule::mask {

/// Which remainders may follow the strings met lately. That is the same all through a string, and
/// it is most of the work of a mask there. Entries point to frames, and must not outlive them.
struct ExitMemo {
  struct Entry {
    const json::Frame* frame = nullptr;
    const schema::StringRule* rule = nullptr;
    json::Goal goal = 0;
    std::size_t track_count = 0;
    bool is_key = false;
    Bits remainders;
  };

  std::array<Entry, 4> entries;
  std::size_t next = 0;
};

class Walker {
 public:
  Walker(const TokenIndex& index, std::span<MaskWord> bits, ExitMemo& memo, support::Arena& arena)
      : index_(index), trie_(index.trie()), bits_(bits), memo_(memo), arena_(arena) {}

  /// Makes the bits those of the tokens that are text, and that `cursor` can go on with.
  void fill(const json::Cursor& cursor);

 private:
  using Node = TokenTrie::Node;
  using Tracks = std::span<const json::PatternTrack>;
  struct StringWalk;
  struct GuardPoint;

  void fill_gap(const json::Cursor& cursor);
  void fill_number(const json::Cursor& cursor);
  void clear_if_stale();
  void allow(std::uint32_t begin, std::uint32_t end) {
    for (const std::uint32_t id : trie_.ids(begin, end)) set_bit(bits_, id);
  }
  void forbid(const Node& node) {
    for (const std::uint32_t id : trie_.ids(node.begin, node.end)) clear_bit(bits_, id);
  }

  // In these, the cursor has consumed the bytes that lead to the node.
  void enter(const Node& node, const json::Cursor& cursor) {
    allow(node.begin, node.own_end);
    if (node.child_count > 0) descend(node, cursor);
  }
  void descend(const Node& node, const json::Cursor& cursor);
  void try_child(const Node& child, std::uint8_t byte, json::Cursor cursor);

  // walker_strings.cpp
  void descend_in_string(const Node& node, const json::Cursor& cursor);
  void add_patterns(const Node& node, const json::Cursor& cursor, Tracks tracks, bool only_exits);
  void add_inside(const StringTokens& tokens, std::uint64_t room);
  void add_exits(const StringTokens& tokens, const Node& node, const json::Cursor& cursor,
                 Tracks tracks);
  std::span<const MaskWord> remainders_after(const StringTokens& tokens, json::Cursor cursor,
                                             Tracks tracks);
  void correct_guarded(StringWalk& walk, const Node& node, bool has_all_inside);
  void follow_guard(StringWalk& walk, const Node& node, const GuardPoint& point);
  void step_guard(StringWalk& walk, const Node& child, std::uint8_t byte, GuardPoint point);
  void follow_literals(StringWalk& walk, const Node& node, json::LiteralTrack track,
                       std::size_t depth);
  void follow_spans(StringWalk& walk, const Node& node, const json::SpanTrack& track,
                    const json::StringDecoder& decoder);
  void settle_closing(StringWalk& walk, const Node& quote);

  const TokenIndex& index_;
  const TokenTrie& trie_;
  std::span<MaskWord> bits_;
  ExitMemo& memo_;
  support::Arena& arena_;
  /// The one frame that is known to outlive this walk.
  const json::Frame* lasting_frame_ = nullptr;
  /// Whether the bits still hold what the caller left there. The first layer then overwrites them.
  bool is_stale_ = false;
};

}  // namespace ferrule::mask
