#include "mask/walker.h"

#include <algorithm>

#include "json/numbers.h"
#include "json/recognizer.h"

namespace ferrule::mask {

using json::Cursor;
using json::Phase;

void Walker::fill(const Cursor& cursor) {
  lasting_frame_ = cursor.frame;
  is_stale_ = true;
  if (cursor.is_between_lexemes()) return fill_gap(cursor);
  if (cursor.phase == Phase::number) return fill_number(cursor);
  if (cursor.phase == Phase::string) return descend_in_string(index_.tokens(), cursor);
  clear_if_stale();
  descend(index_.tokens(), cursor);
}

void Walker::fill_gap(const Cursor& cursor) {
  const std::size_t room = json::max_blanks - cursor.blanks;
  copy_bits(bits_, index_.blank_tokens(room));
  is_stale_ = false;
  descend(index_.gap_tokens(), cursor);
  for (const std::uint32_t id : index_.indented_beyond(room)) clear_bit(bits_, id);
}

void Walker::fill_number(const Cursor& cursor) {
  Cursor closed = cursor;
  if (json::close_number(closed, arena_) && closed.is_between_lexemes()) fill_gap(closed);
  clear_if_stale();
  for (const char byte : std::string_view("0123456789.eE+-")) {
    if (const Node* child = trie_.child(index_.tokens(), byte)) try_child(*child, byte, cursor);
  }
}

void Walker::clear_if_stale() {
  if (is_stale_) std::ranges::fill(bits_, 0);
  is_stale_ = false;
}

void Walker::descend(const Node& node, const Cursor& cursor) {
  if (cursor.is_between_lexemes()) {
    const bool is_all_blank = node.has_only(kind::space | kind::tab_or_line);
    if (is_all_blank && cursor.blanks + node.height <= json::max_blanks)
      return allow(node.own_end, node.end);
  } else if (cursor.phase == Phase::string) {
    return descend_in_string(node, cursor);
  } else if (cursor.phase == Phase::number) {
    const bool is_all_digits = node.has_only(kind::digit);
    if (is_all_digits && node.height <= json::free_digits(*cursor.number))
      return allow(node.own_end, node.end);
  } else {
    const Node* child = cursor.phase == Phase::word ? trie_.child(node, *cursor.word) : nullptr;
    if (child) try_child(*child, *cursor.word, cursor);
    return;
  }
  const json::ByteSet& is_plausible = json::plausible_bytes(cursor.phase);
  const std::span<const std::uint8_t> labels = trie_.labels(node);
  for (std::size_t i = 0; i < labels.size(); ++i) {
    if (is_plausible[labels[i]]) try_child(trie_.children(node)[i], labels[i], cursor);
  }
}

void Walker::try_child(const Node& child, std::uint8_t byte, Cursor cursor) {
  const support::Arena::Scope trial(arena_);
  if (json::advance(cursor, byte, arena_)) enter(child, cursor);
}

}  // namespace ferrule::mask
