// Restricts a string to the spans (substrings) of a document that also satisfy its StringRule.
//
// A trie of all valid spans would do that, but it can be quadratic in the size of the document.
// Instead the constructor takes the longest valid span from each character, in suffix array order,
// and drops each one that is a prefix of another. The spans that remain are the *leaves* of that
// trie, in sorted order. A node of the trie is then the range of leaves that begin with the text so
// far, and a step to a child is a binary search on their next character.
//
// Take the document "banana" and strings of two or three characters:
//
//   suffix               a    ana   anana     banana   na         nana
//   longest valid span   -    ana   ana       ban      na         nan
//   leaf                 -    ana   (repeat)  ban      (prefix)   nan
//
// After "n" the range holds only "nan". The string may close after "na" although that is no leaf,
// because the StringRule runs alongside and decides which prefixes of a leaf are valid.
//
// The invariant is that every leaf satisfies the rule's pattern and lengths, and that every valid
// span is a prefix of a leaf. So a text with a non-empty range can be finished, unless it is
// *guarded*: a prefix of a text that is ruled out, such as an earlier item under `uniqueItems`.
// Only then does `is_live` search, and it stops at the first branch that is valid or no longer
// guarded.
//
// There is at most one leaf for each character of the document. A budget needs the shortest ending
// in a range of leaves, which `min_tree_`, a segment tree of minima, gives in logarithmic time.

#include "schema/verbatim/span_rule.h"

#include <algorithm>

#include "regex/fits.h"
#include "support/utf8.h"

namespace ferrule::schema {
namespace {

using regex::CharRange;

constexpr CharRange any_char = {0, regex::last_char};

/// The characters in `range` that keep a text guarded, in order.
std::u32string guarded_chars(const TextPosition& at, CharRange range) {
  std::u32string codes;
  for (const TextTrie* trie : {at.excluded, at.used}) {
    if (!trie) continue;
    for (const TextTrie::Edge& edge : trie->edges) {
      const bool is_new = trie == at.excluded || !after(at.excluded, edge.code);
      if (is_new && range.first <= edge.code && edge.code <= range.last) codes += edge.code;
    }
  }
  std::ranges::sort(codes);
  return codes;
}

}  // namespace

SpanRule::SpanRule(const StringRule& strings, const SourceText& source, const SuffixArray& suffixes)
    : strings_(strings), source_(source) {
  const std::vector<regex::Fit> fits = regex::find_fits(strings.language(), source.chars());
  // A span is valid wherever it occurs, so it need only be compared with the latest leaf. `shared`
  // is the length of the prefix that this leaf has in common with the current suffix.
  std::uint32_t shared = 0;
  for (const std::uint32_t start : suffixes.starts()) {
    shared = std::min(shared, suffixes.shared(start));
    const auto [shortest, longest] = fits[start];
    if (longest <= shared) continue;
    if (!leaves_.empty() && leaves_.back().length <= shared) leaves_.pop_back();
    leaves_.push_back({start, longest, source.offset(start + shortest) - source.offset(start)});
    shared = longest;
  }
  leaves_.shrink_to_fit();
  min_tree_.resize(leaves_.size());
  for (auto node = static_cast<std::uint32_t>(leaves_.size()); node-- > 1;)
    min_tree_[node] = std::min(shortest_under(2 * node), shortest_under(2 * node + 1)).leaf;
}

SpanRule::Choice SpanRule::shortest_under(std::uint32_t node) const {
  const auto count = static_cast<std::uint32_t>(leaves_.size());
  const std::uint32_t leaf = node < count ? min_tree_[node] : node - count;
  return {leaves_[leaf].least_bytes, leaf};
}

std::uint32_t SpanRule::bytes_of(const Leaf& leaf, std::uint64_t count) const {
  return source_.offset(leaf.start + static_cast<std::uint32_t>(count)) -
         source_.offset(leaf.start);
}

CharRange SpanRule::live_span(const SpanPosition& at) const {
  // A leaf that ends here is the only one left.
  const std::uint64_t written = at.text.written;
  if (at.begin == at.end || leaves_[at.begin].length == written) return {1, 0};
  return {char_of(leaves_[at.begin], written), char_of(leaves_[at.end - 1], written)};
}

SpanPosition SpanRule::narrowed(SpanPosition at, CharRange range) const {
  const CharRange live = live_span(at);
  if (std::max(range.first, live.first) > std::min(range.last, live.last)) {
    at.end = at.begin;
    return at;
  }
  const auto code = [&](const Leaf& leaf) { return char_of(leaf, at.text.written); };
  const Leaf* begin = leaves_.data() + at.begin;
  const Leaf* end = leaves_.data() + at.end;
  if (live.first < range.first) begin = std::ranges::lower_bound(begin, end, range.first, {}, code);
  if (code(*begin) > range.last) {
    end = begin;
  } else if (live.last > range.last) {
    end = std::ranges::upper_bound(begin, end, range.last, {}, code);
  }
  at.begin = static_cast<std::uint32_t>(begin - leaves_.data());
  at.end = static_cast<std::uint32_t>(end - leaves_.data());
  return at;
}

SpanPosition SpanRule::child(const SpanPosition& at, char32_t code) const {
  SpanPosition further = narrowed(at, {code, code});
  if (further.begin < further.end) further.text = strings_.next(at.text, code);
  return further;
}

/// Calls `test` with the position after each character in `range`, until it returns true.
template <class Test>
bool SpanRule::any_child(const SpanPosition& at, CharRange range, const Test& test) const {
  for (SpanPosition rest = narrowed(at, range); rest.begin < rest.end;) {
    const SpanPosition further = child(rest, live_span(rest).first);
    if (test(further)) return true;
    rest.begin = further.end;
  }
  return false;
}

std::optional<SpanPosition> SpanRule::next(const SpanPosition& at, char32_t code) const {
  const SpanPosition further = child(at, code);
  return further.begin < further.end && is_live(further) ? std::optional(further) : std::nullopt;
}

bool SpanRule::is_live(const SpanPosition& at) const {
  std::vector<SpanPosition> guarded;
  const auto is_way_out = [&](const SpanPosition& further) {
    if (!further.text.is_guarded() || accepts(further)) return true;
    guarded.push_back(further);
    return false;
  };
  if (at.begin == at.end) return accepts(at);
  if (is_way_out(at)) return true;
  while (!guarded.empty()) {
    const SpanPosition here = guarded.back();
    guarded.pop_back();
    if (any_child(here, any_char, is_way_out)) return true;
  }
  return false;
}

bool SpanRule::can_go_on_with(const SpanPosition& at, CharRange range) const {
  return any_child(at, range, [&](const SpanPosition& further) { return is_live(further); });
}

SpanRule::Choice SpanRule::best_unguarded(const SpanPosition& at) const {
  if (at.begin == at.end) return {};
  Choice best;
  const auto count = static_cast<std::uint32_t>(leaves_.size());
  // A range-minimum query, from the bottom of the segment tree upwards.
  for (std::uint32_t low = at.begin + count, high = at.end + count; low < high;
       low /= 2, high /= 2) {
    if (low % 2 != 0) best = std::min(best, shortest_under(low++));
    if (high % 2 != 0) best = std::min(best, shortest_under(--high));
  }
  const std::uint32_t so_far = bytes_of(leaves_[at.begin], at.text.written);
  if (best.bytes > so_far) return best;

  // The text has run on past its shortest valid string, so some leaves are read to their next.
  constexpr std::uint32_t most_leaves = 64;
  const std::uint32_t stride = (at.end - at.begin + most_leaves - 1) / most_leaves;
  best = {};
  for (std::uint32_t i = at.begin; i < at.end && best.bytes > so_far + 1; i += stride) {
    TextPosition text = at.text;
    Choice choice{.leaf = i};
    do {
      text = strings_.next(text, char_of(leaves_[i], text.written));
      choice.bytes = bytes_of(leaves_[i], text.written);
    } while (choice < best && !strings_.accepts(text));
    best = std::min(best, choice);
  }
  return best;
}

SpanRule::Choice SpanRule::best_choice(const SpanPosition& start, CharRange range) const {
  Choice best;
  std::vector<SpanPosition> guarded;
  const auto branch = [&](const SpanPosition& at, CharRange wanted) {
    SpanPosition rest = narrowed(at, wanted);
    for (const char32_t code : guarded_chars(at.text, live_span(rest))) {
      const SpanPosition further = child(rest, code);
      if (further.begin == further.end) continue;
      best = std::min(best, best_unguarded({at.text, rest.begin, further.begin}));
      guarded.push_back(further);
      rest.begin = further.end;
    }
    best = std::min(best, best_unguarded(rest));
  };
  branch(start, range);
  while (!guarded.empty()) {
    const SpanPosition at = guarded.back();
    guarded.pop_back();
    const Choice here{bytes_of(leaves_[at.begin], at.text.written), at.begin};
    if (here > best) continue;
    if (accepts(at)) {
      best = here;
    } else {
      branch(at, any_char);
    }
  }
  return best;
}

std::optional<char32_t> SpanRule::next_char(const SpanPosition& at, CharRange range) const {
  const Choice best = best_choice(at, range);
  return best ? std::optional(char_of(leaves_[best.leaf], at.text.written)) : std::nullopt;
}

std::optional<std::string_view> SpanRule::ending(const SpanPosition& at) const {
  if (accepts(at)) return source_.spelling().substr(0, 0);
  const Choice best = best_choice(at, any_char);
  if (!best) return std::nullopt;
  const Leaf& leaf = leaves_[best.leaf];
  return source_.spelling()
      .substr(source_.offset(leaf.start), best.bytes)
      .substr(bytes_of(leaf, at.text.written));
}

std::uint64_t SpanRule::cost() const {
  const std::optional<std::string_view> shortest = ending(start());
  return shortest ? shortest->size() + 2 : support::unbounded;
}

std::optional<std::vector<std::string>> SpanRule::few_texts(std::uint64_t limit) const {
  if (leaves_.size() >= limit && !start().text.is_guarded()) return std::nullopt;
  std::vector<std::u32string_view> spans;
  std::vector<SpanPosition> pending = {start()};
  while (!pending.empty() && spans.size() < limit) {
    const SpanPosition at = pending.back();
    pending.pop_back();
    if (accepts(at)) {
      const std::uint32_t first = at.begin < at.end ? leaves_[at.begin].start : 0;
      spans.push_back(source_.chars().substr(first, at.text.written));
    }
    any_child(at, any_char, [&](const SpanPosition& further) {
      pending.push_back(further);
      return false;
    });
  }
  if (spans.size() >= limit) return std::nullopt;
  std::vector<std::string> texts(spans.size());
  std::ranges::transform(spans, texts.begin(), support::encode_utf8);
  return texts;
}

}  // namespace ferrule::schema
