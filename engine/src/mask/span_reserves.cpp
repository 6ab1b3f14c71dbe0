#include "mask/span_reserves.h"

#include <algorithm>
#include <utility>

#include "json/recognizer.h"

namespace ferrule::mask {

using support::add;
using support::unbounded;

SpanReserves::SpanReserves(const TokenIndex& index, json::Cursor cursor, std::uint64_t limit,
                           support::Arena& arena)
    : index_(index), limit_(limit), most_bytes_(JsonReserves(index).options_for(limit).max_bytes) {
  const support::Arena::Scope scope(arena);
  const json::StringLexeme& string = *cursor.string;
  json::advance(cursor, json::span_ending(string.spans.front(), string.decoder).with_quote(),
                arena);
  closing_.tokens = {1};
  if (const auto rest = json::complete(cursor, JsonReserves(index).options_for(limit), arena))
    prepend(closing_, '"' + rest->text);
}

void SpanReserves::prepend(Tail& tail, std::string_view bytes) const {
  for (auto byte = bytes.rbegin(); byte != bytes.rend(); ++byte) {
    tail.reversed += *byte;
    std::uint64_t least = unbounded;
    const TokenTrie::Node* node = &index_.tokens();
    for (std::size_t left = tail.reversed.size(); left-- > 0;) {
      node = index_.trie().child(*node, tail.reversed[left]);
      if (!node) break;
      if (node->own_end > node->begin) least = std::min(least, add(tail.tokens[left], 1));
    }
    tail.tokens.push_back(least);
  }
}

SpanReserves::Tail& SpanReserves::tail_with(std::string_view copied) {
  const char* end = copied.data() + copied.size();
  Tail& tail = tails_[reinterpret_cast<std::uintptr_t>(end) % tails_.size()];
  if (!tail.end) tail = closing_;
  if (std::exchange(tail.end, end) != end) tail.keep_last(closing_.reversed.size());
  const std::size_t known = tail.reversed.size() - closing_.reversed.size();
  if (known < copied.size()) prepend(tail, copied.substr(0, copied.size() - known));
  return tail;
}

std::uint64_t SpanReserves::tokens(const json::SpanEnding& ending) {
  const std::size_t closing_bytes = closing_.reversed.size();
  if (closing_bytes == 0 || ending.size() + closing_bytes > most_bytes_) return unbounded;
  const std::uint64_t bytewise = add(ending.size(), closing_.tokens.back());
  if (ending.size() == 0 || (bytewise <= limit_ && index_.can_spell_any_text())) return bytewise;

  Tail& tail = tail_with(ending.copied);
  const std::size_t count = closing_bytes + ending.copied.size();
  if (ending.pending.empty()) return tail.tokens[count];
  // No token reaches further than this from the pending bytes.
  const std::size_t first = count - std::min<std::size_t>(count, index_.tokens().height);
  Tail near{.reversed = tail.reversed.substr(first, count - first),
            .tokens = {&tail.tokens[first], &tail.tokens[count] + 1}};
  prepend(near, ending.pending);
  return near.tokens.back();
}

}  // namespace ferrule::mask
