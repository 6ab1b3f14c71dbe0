// Builds a suffix array in linear time by induced sorting: SA-IS, after Nong, Zhang and Chan.
//
// A suffix is *S-type* if it is smaller than the suffix that starts one character later, and
// *L-type* if it is larger. An S-type suffix just after an L-type one is *LMS* (leftmost S). The
// suffixes with one first character form a bucket, in which the L-types come first. Once the LMS
// suffixes are in order, `induce` sorts all suffixes in two scans. A forward scan puts each L-type
// suffix at the front of its bucket, and a backward scan puts each S-type suffix at the back.
//
// To order the LMS suffixes, `induce` is first run with them unsorted. That is enough to sort the
// *LMS substrings*, which reach from one LMS position to the next. Their ranks make a text of at
// most half the length, whose suffixes are sorted by recursion. For example:
//
//   position   0 1 2 3 4 5
//   text       b a n a n a
//   type       L S L S L L
//
// The LMS positions are 1 and 3. Both substrings read "ana", but the second runs into the end of
// the text and so is smaller. The ranks make the text 1 0, whose suffix array puts position 3
// before position 1. The forward scan starts from the last suffix, 5. It places 4 on meeting 5,
// then 2 on meeting 3, and 0 on meeting 1. The backward scan places 1 and 3 again, and the result
// is 5 3 1 0 4 2.
//
// The invariant of both scans is that suffix i - 1 is placed when the scan meets suffix i. Two
// suffixes in one bucket compare as their tails do, so they arrive in the right order. No sentinel
// is stored: the end of the text counts as smaller than any character, which makes the last suffix
// L-type.
//
// The constructor also finds the longest common prefix of each suffix with the one sorted before
// it. It stores these by position in the text (a permuted LCP array), again in linear time.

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
      : text_(text), is_s_type_(text.size()), buckets_(symbol_count + 1) {
    for (std::size_t i = text.size() - 1; i-- > 0;)
      is_s_type_[i] = text[i] == text[i + 1] ? is_s_type_[i + 1] : text[i] < text[i + 1];
    for (const char32_t symbol : text) ++buckets_[symbol + 1];
    std::partial_sum(buckets_.begin(), buckets_.end(), buckets_.begin());
  }

  [[nodiscard]] Indices run() const {
    Indices lms;
    for (std::uint32_t i = 0; i < text_.size(); ++i) {
      if (is_lms(i)) lms.push_back(i);
    }
    if (lms.size() < 2) return induce(lms);
    const std::u32string ranks = rank_lms_substrings(lms);
    Indices sorted = Sorter(ranks, std::ranges::max(ranks) + 1).run();
    for (std::uint32_t& index : sorted) index = lms[index];
    return induce(sorted);
  }

 private:
  [[nodiscard]] bool is_lms(std::uint32_t i) const {
    return i > 0 && is_s_type_[i] && !is_s_type_[i - 1];
  }

  /// Nothing comes before the first suffix, so zero can also stand for a place not yet filled.
  [[nodiscard]] Indices induce(const Indices& lms) const {
    Indices order(text_.size());
    Indices next(buckets_.begin() + 1, buckets_.end());
    for (std::size_t i = lms.size(); i-- > 0;) order[--next[text_[lms[i]]]] = lms[i];

    next.assign(buckets_.begin(), buckets_.end());
    order[next[text_.back()]++] = static_cast<std::uint32_t>(text_.size() - 1);
    for (const std::uint32_t start : order) {
      if (start > 0 && !is_s_type_[start - 1]) order[next[text_[start - 1]]++] = start - 1;
    }
    next.assign(buckets_.begin() + 1, buckets_.end());
    for (std::size_t i = order.size(); i-- > 0;) {
      const std::uint32_t start = order[i];
      if (start > 0 && is_s_type_[start - 1]) order[--next[text_[start - 1]]] = start - 1;
    }
    return order;
  }

  /// For each LMS position, the rank of the substring from it to the next.
  [[nodiscard]] std::u32string rank_lms_substrings(const Indices& lms) const {
    // No two LMS positions are adjacent, so half of a position is enough to identify it.
    Indices index_at(text_.size() / 2 + 1);
    for (std::uint32_t i = 0; i < lms.size(); ++i) index_at[lms[i] / 2] = i;
    std::u32string ranks(lms.size(), 0);
    std::u32string_view previous;
    char32_t count = 0;
    for (const std::uint32_t start : induce(lms)) {
      if (!is_lms(start)) continue;
      const std::uint32_t i = index_at[start / 2];
      // The last substring ends the text, and so is like no other. It is left empty.
      const std::u32string_view substring =
          text_.substr(start, i + 1 < lms.size() ? lms[i + 1] - start + 1 : 0);
      if (substring.empty() || substring != previous) ++count;
      ranks[i] = count - 1;
      previous = substring;
    }
    return ranks;
  }

  std::u32string_view text_;
  std::vector<bool> is_s_type_;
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
