#include "mask/token_trie.h"

#include <algorithm>
#include <tuple>

#include "json/cursor.h"
#include "support/utf8.h"

namespace ferrule::mask {
namespace {

Kinds member_kinds(std::string_view text) {
  const std::size_t comma = text.find(',', text.find('"'));
  return text.find('"', comma) == std::string_view::npos ? 0 : kind::next_member;
}

/// What a text's encoding adds to the kinds of its bytes.
Kinds encoding_kinds(std::string_view text) {
  json::StringDecoder decoder;
  Kinds kinds = 0;
  for (const char signed_byte : text) {
    const auto byte = static_cast<std::uint8_t>(signed_byte);
    if (byte < 0x80 && !decoder.is_pending()) continue;
    if (decoder.feed(byte) == json::StringDecoder::Result::invalid) return kind::special;
    if (!decoder.is_pending()) kinds |= kinds_in({decoder.character(), decoder.character()});
  }
  if (decoder.is_pending()) kinds |= kind::partial | kinds_in(decoder.candidates()[0]);
  return kinds & ~kind::beyond_ascii;
}

void sort_by_text(std::vector<TokenTrie::Item>& items) {
  // Most comparisons are settled by the first eight bytes, without a look at the texts.
  std::vector<std::pair<std::uint64_t, TokenTrie::Item>> keyed;
  keyed.reserve(items.size());
  for (const TokenTrie::Item& item : items) {
    std::uint64_t key = 0;
    for (std::size_t i = 0; i < 8; ++i) {
      key = key << 8 | (i < item.text.size() ? static_cast<std::uint8_t>(item.text[i]) : 0);
    }
    keyed.emplace_back(key, item);
  }
  std::sort(keyed.begin(), keyed.end(), [](const auto& a, const auto& b) {
    if (a.first != b.first) return a.first < b.first;
    return std::tie(a.second.text, a.second.id) < std::tie(b.second.text, b.second.id);
  });
  std::ranges::transform(keyed, items.begin(), [](const auto& entry) { return entry.second; });
}

}  // namespace

Kinds kind_of(std::uint8_t byte) {
  if (byte >= 0x80) return kind::beyond_ascii;
  if (byte >= 'a' && byte <= 'z') return kind::lower;
  if (byte >= 'A' && byte <= 'Z') return kind::upper;
  if (json::is_digit(byte)) return kind::digit;
  if (json::is_blank(byte)) return byte == ' ' ? kind::space : kind::tab_or_line;
  if (byte == '"') return kind::quote;
  return byte < ' ' || byte == '\\' ? kind::special : kind::punctuation;
}

Kinds kinds_in(regex::CharRange range) {
  static const regex::CharSet spaces = regex::CharSet::spaces();
  Kinds kinds = kind::beyond_ascii;
  for (const regex::CharRange space : spaces.ranges()) {
    if (space.first <= range.first && range.last <= space.last) return kind::wide_space;
    if (space.first <= range.last && range.first <= space.last) kinds |= kind::wide_space;
  }
  return kinds;
}

std::uint16_t count_lead_bytes(std::string_view text) {
  return static_cast<std::uint16_t>(text.size() -
                                    std::ranges::count_if(text, support::is_continuation));
}

std::uint32_t TokenTrie::add(std::vector<Item> items) {
  sort_by_text(items);
  const auto begin = static_cast<std::uint32_t>(ids_.size());
  for (const Item& item : items) {
    ids_.push_back(item.id);
    texts_.push_back(item.text);
    lead_bytes_.push_back(count_lead_bytes(item.text));
  }
  const auto root = static_cast<std::uint32_t>(nodes_.size());
  nodes_.push_back({.begin = begin, .end = static_cast<std::uint32_t>(ids_.size())});
  labels_.push_back(0);
  grow(root);
  return root;
}

Kinds TokenTrie::grow(std::uint32_t index) {
  Node node = nodes_[index];
  node.own_end = node.begin;
  while (node.own_end < node.end && texts_[node.own_end].size() == node.depth) ++node.own_end;

  node.first_child = static_cast<std::uint32_t>(nodes_.size());
  for (std::uint32_t item = node.own_end; item < node.end; ++node.child_count) {
    const char byte = texts_[item][node.depth];
    const std::uint32_t begin = item;
    while (item < node.end && texts_[item][node.depth] == byte) ++item;
    nodes_.push_back(
        {.begin = begin, .end = item, .depth = static_cast<std::uint16_t>(node.depth + 1)});
    labels_.push_back(static_cast<std::uint8_t>(byte));
  }
  for (std::uint32_t child = node.first_child; child < node.first_child + node.child_count;
       ++child) {
    node.kinds |= grow(child);
    node.kinds |= kind_of(labels_[child]) | nodes_[child].kinds;
    node.height = std::max<std::uint16_t>(node.height, nodes_[child].height + 1);
  }
  nodes_[index] = node;
  return node.own_end > node.begin
             ? encoding_kinds(texts_[node.begin]) | member_kinds(texts_[node.begin])
             : 0;
}

const TokenTrie::Node* TokenTrie::find(const Node& from, std::string_view bytes) const {
  const Node* node = &from;
  for (std::size_t i = 0; node && i < bytes.size(); ++i) node = child(*node, bytes[i]);
  return node;
}

}  // namespace ferrule::mask
