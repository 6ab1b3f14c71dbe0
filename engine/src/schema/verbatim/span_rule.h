#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "schema/rules/string_rule.h"
#include "schema/verbatim/source_text.h"
#include "schema/verbatim/suffix_array.h"

namespace ferrule::schema {

/// How far a text has come under a SpanRule.
struct SpanPosition {
  TextPosition text;
  /// The leaves that begin with the text.
  std::uint32_t begin = 0;
  std::uint32_t end = 0;
};

/// The strings of a StringRule that are spans of a document.
///
/// A leaf is such a span that no other continues. The leaves are sorted, so those that begin with a
/// text are a range, and the list serves as a trie in which every path leads to a valid string.
class SpanRule {
 public:
  /// It keeps `strings` and `source`, but not `suffixes`.
  SpanRule(const StringRule& strings, const SourceText& source, const SuffixArray& suffixes);

  [[nodiscard]] const StringRule& strings() const { return strings_; }

  [[nodiscard]] SpanPosition start(const TextTrie* used = nullptr) const {
    return {strings_.start(used), 0, static_cast<std::uint32_t>(leaves_.size())};
  }
  /// Empty if the text could not be finished after that character.
  [[nodiscard]] std::optional<SpanPosition> next(const SpanPosition& at, char32_t code) const;
  [[nodiscard]] bool accepts(const SpanPosition& at) const { return strings_.accepts(at.text); }
  /// Whether the text can still be finished.
  [[nodiscard]] bool is_live(const SpanPosition& at) const;

  /// From the least to the greatest character that may come next; empty if none may.
  [[nodiscard]] regex::CharRange live_span(const SpanPosition& at) const;
  /// Whether the text can be finished after some character in `range`.
  [[nodiscard]] bool can_go_on_with(const SpanPosition& at, regex::CharRange range) const;
  /// Such a character, after which it can be finished soon.
  [[nodiscard]] std::optional<char32_t> next_char(const SpanPosition& at,
                                                  regex::CharRange range) const;

  /// The part of the document's spelling that finishes the text in the fewest bytes, or nearly so
  /// if the text has run on past a valid string. Empty if it cannot be finished.
  [[nodiscard]] std::optional<std::string_view> ending(const SpanPosition& at) const;

  /// The length of the shortest string, with its quotes; `unbounded` if there is none.
  [[nodiscard]] std::uint64_t cost() const;

  /// Every text of the rule, unless there are `limit` or more.
  [[nodiscard]] std::optional<std::vector<std::string>> few_texts(std::uint64_t limit) const;

 private:
  struct Leaf {
    std::uint32_t start;
    std::uint32_t length;
    /// The bytes that spell the shortest valid string, but for the empty one, that it begins with.
    std::uint32_t least_bytes;
  };

  /// A valid string, as the first bytes of a leaf's spelling. The least is the best.
  struct Choice {
    std::uint32_t bytes = ~0U;
    std::uint32_t leaf = ~0U;

    auto operator<=>(const Choice&) const = default;
    explicit operator bool() const { return *this != Choice{}; }
  };

  [[nodiscard]] char32_t char_of(const Leaf& leaf, std::uint64_t index) const {
    return source_.chars()[leaf.start + index];
  }
  /// The bytes that spell a leaf's first `count` characters.
  [[nodiscard]] std::uint32_t bytes_of(const Leaf& leaf, std::uint64_t count) const;

  /// `at` with only the leaves that go on with a character in `range`.
  [[nodiscard]] SpanPosition narrowed(SpanPosition at, regex::CharRange range) const;
  [[nodiscard]] SpanPosition child(const SpanPosition& at, char32_t code) const;
  template <class Test>
  bool any_child(const SpanPosition& at, regex::CharRange range, const Test& test) const;

  /// The best string that goes on from `start` with a character in `range`.
  [[nodiscard]] Choice best_choice(const SpanPosition& start, regex::CharRange range) const;
  /// The same among leaves whose next character parts from every guarded text.
  [[nodiscard]] Choice best_unguarded(const SpanPosition& at) const;
  [[nodiscard]] Choice shortest_under(std::uint32_t node) const;

  const StringRule& strings_;
  const SourceText& source_;
  std::vector<Leaf> leaves_;
  /// A tournament: node `i` has the leaf with the least bytes of nodes `2i` and `2i + 1`. The
  /// leaves themselves follow as further nodes.
  std::vector<std::uint32_t> min_tree_;
};

}  // namespace ferrule::schema
