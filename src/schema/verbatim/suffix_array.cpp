// Induced sorting, after Nong, Zhang and Chan. A suffix rises if it is smaller than the next one,
// and a valley is one that rises after one that falls. The order of the valleys gives that of every
// suffix in two passes. The same passes sort the pieces between valleys, whose ranks make a text of
// at most half the length, and sorting its suffixes orders the valleys.

#include "schema/verbatim/suffix_array.h"

#include <algorithm>
#include <numeric>
#include <string>
#include <unordered_map>
#include <utility>

namespace ferrule::schema {
namespace {

using Indices = std::vector<std::uint32_t>;

/// Sorts the suffixes of a text of at least one symbol, each below `symbol_count`.
class Sorter {
 public:
  Sorter(std::u32string_view text, std::size_t symbol_count)
      : text_(text), rises_(text.size()), buckets_(symbol_count + 1) {
    for (std::size_t i = text.size() - 1; i-- > 0;)
      rises_[i] = text[i] == text[i + 1] ? rises_[i + 1] : text[i] < text[i + 1];
    for (const char32_t symbol : text) ++buckets_[symbol + 1];
    std::partial_sum(buckets_.begin(), buckets_.end(), buckets_.begin());
  }

  [[nodiscard]] Indices run() const {
    Indices valleys;
    for (std::uint32_t i = 0; i < text_.size(); ++i) {
      if (is_valley(i)) valleys.push_back(i);
    }
    if (valleys.size() < 2) return induce(valleys);
    const std::u32string ranks = rank_pieces(valleys);
    Indices sorted = Sorter(ranks, std::ranges::max(ranks) + 1).run();
    for (std::uint32_t& index : sorted) index = valleys[index];
    return induce(sorted);
  }

 private:
  [[nodiscard]] bool is_valley(std::uint32_t i) const {
    return i > 0 && rises_[i] && !rises_[i - 1];
  }

  /// Nothing comes before the first suffix, so zero can also stand for a place not yet filled.
  [[nodiscard]] Indices induce(const Indices& valleys) const {
    Indices order(text_.size());
    Indices next(buckets_.begin() + 1, buckets_.end());
    for (std::size_t i = valleys.size(); i-- > 0;) order[--next[text_[valleys[i]]]] = valleys[i];

    next.assign(buckets_.begin(), buckets_.end());
    order[next[text_.back()]++] = static_cast<std::uint32_t>(text_.size() - 1);
    for (const std::uint32_t start : order) {
      if (start > 0 && !rises_[start - 1]) order[next[text_[start - 1]]++] = start - 1;
    }
    next.assign(buckets_.begin() + 1, buckets_.end());
    for (std::size_t i = order.size(); i-- > 0;) {
      const std::uint32_t start = order[i];
      if (start > 0 && rises_[start - 1]) order[--next[text_[start - 1]]] = start - 1;
    }
    return order;
  }

  /// For each valley, the rank of the piece from it to the next.
  [[nodiscard]] std::u32string rank_pieces(const Indices& valleys) const {
    Indices index_at(text_.size() / 2 + 1);
    for (std::uint32_t i = 0; i < valleys.size(); ++i) index_at[valleys[i] / 2] = i;
    std::u32string ranks(valleys.size(), 0);
    std::u32string_view previous;
    char32_t count = 0;
    for (const std::uint32_t start : induce(valleys)) {
      if (!is_valley(start)) continue;
      const std::uint32_t i = index_at[start / 2];
      // The last piece ends the text, and so is like no other. It is left empty.
      const std::u32string_view piece =
          text_.substr(start, i + 1 < valleys.size() ? valleys[i + 1] - start + 1 : 0);
      if (piece.empty() || piece != previous) ++count;
      ranks[i] = count - 1;
      previous = piece;
    }
    return ranks;
  }

  std::u32string_view text_;
  std::vector<bool> rises_;
  /// Where the suffixes that begin with each symbol start in the order.
  Indices buckets_;
};

/// Closes the gaps between the characters beyond ASCII, so that the buckets are few.
Indices sort_suffixes(std::u32string_view text) {
  if (text.empty()) return {};
  constexpr char32_t ascii = 0x80;
  std::unordered_map<char32_t, char32_t> symbol_of;
  std::u32string codes;
  for (const char32_t code : text) {
    if (code >= ascii && symbol_of.try_emplace(code).second) codes += code;
  }
  std::ranges::sort(codes);
  for (char32_t i = 0; i < codes.size(); ++i) symbol_of[codes[i]] = ascii + i;
  std::u32string symbols(text);
  for (char32_t& symbol : symbols) {
    if (symbol >= ascii) symbol = symbol_of[symbol];
  }
  return Sorter(symbols, ascii + codes.size()).run();
}

}  // namespace

SuffixArray::SuffixArray(std::u32string_view text)
    : text_(text), starts_(sort_suffixes(text)), shared_(text.size()) {
  // Each place first holds the start of the suffix sorted before its own.
  auto before = static_cast<std::uint32_t>(text.size());
  for (const std::uint32_t start : starts_) shared_[start] = std::exchange(before, start);
  // A suffix shares at most one character fewer than the one that is a character longer.
  std::uint32_t count = 0;
  for (std::uint32_t start = 0; start < text.size(); ++start) {
    before = shared_[start];
    while (std::max(start, before) + count < text.size() &&
           text[start + count] == text[before + count]) {
      ++count;
    }
    shared_[start] = count;
    if (count > 0) --count;
  }
}

bool SuffixArray::contains(std::u32string_view piece) const {
  const auto beginning = [&](std::uint32_t start) { return text_.substr(start, piece.size()); };
  return piece.empty() || std::ranges::binary_search(starts_, piece, {}, beginning);
}

}  // namespace ferrule::schema
