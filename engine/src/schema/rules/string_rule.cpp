#include "schema/rules/string_rule.h"

#include <array>
#include <utility>

#include "support/utf8.h"

namespace ferrule::schema {
namespace {

using regex::CharRange;
using support::unbounded;

/// Every character, those that read best and take the fewest bytes first. Zero follows the other
/// digits, since few programs can read the year 0000.
// clang-format off
constexpr std::array<CharRange, 15> preferred = {{
    {'a', 'z'}, {'1', '9'}, {'0', '0'}, {'A', 'Z'}, {'#', '/'}, {':', '@'}, {'[', '['}, {']', '`'}, {'{', '~'},
    {' ', '!'}, {0xA0, regex::last_char}, {'"', '"'}, {'\\', '\\'}, {0x7F, 0x9F}, {0, 0x1F}}};
// clang-format on

/// Goes through the characters that may follow a position: the filler, then the preferred ones.
class Candidates {
 public:
  Candidates(const TextPosition& at, char32_t filler) : at_(at), filler_(filler), code_(filler) {}

  [[nodiscard]] const TextPosition& at() const { return at_; }

  /// The next one after which the text can end within `limit` characters in all. Lowers `beyond` to
  /// the least length over the limit that it passes.
  std::optional<char32_t> next(const regex::Language& language, std::uint64_t limit,
                               std::uint64_t& beyond) {
    for (; group_ <= preferred.size(); ++group_, code_ = 0) {
      const CharRange group = group_ == 0 ? CharRange{filler_, filler_} : preferred[group_ - 1];
      code_ = std::max(code_, group.first);
      for (const auto& [interval, char_class] : language.dfa().alphabet().from(code_)) {
        code_ = std::max(code_, interval.first);
        if (group_ > 0 && code_ == filler_) ++code_;
        if (code_ > group.last) break;
        const regex::State state = language.dfa().row(at_.state)[char_class];
        const std::uint64_t length =
            support::add(at_.written + 1, language.shortest_rest(state, at_.written + 1));
        if (length > limit) beyond = std::min(beyond, length);
        if (length <= limit && code_ <= interval.last) return code_++;
      }
    }
    return std::nullopt;
  }

 private:
  TextPosition at_;
  char32_t filler_;
  std::size_t group_ = 0;
  char32_t code_;
};

template <class Visit>
void for_each_guarded_char(const TextPosition& at, const Visit& visit) {
  for (const TextTrie* trie : {at.excluded, at.used}) {
    if (!trie) continue;
    for (const TextTrie::Edge& edge : trie->edges) {
      if (trie == at.excluded || !after(at.excluded, edge.code)) visit(edge.code);
    }
    if (at.excluded == at.used) return;
  }
}

}  // namespace

std::optional<char32_t> StringRule::unguarded_char(const TextPosition& at, CharRange range) const {
  const std::uint64_t ideal =
      std::max<std::uint64_t>(language_.shortest_rest(at.state, at.written), 1) - 1;
  const std::span<const regex::State> row = language_.dfa().row(at.state);
  std::optional<char32_t> best;
  std::uint64_t best_rest = unbounded;
  for (const CharRange group : preferred) {
    const char32_t first = std::max(group.first, range.first);
    const char32_t last = std::min(group.last, range.last);
    if (first > last) continue;
    for (const auto& [interval, char_class] : language_.dfa().alphabet().from(first)) {
      if (interval.first > last) break;
      const std::uint64_t rest = language_.shortest_rest(row[char_class], at.written + 1);
      if (rest >= best_rest) continue;
      char32_t code = std::max(interval.first, first);
      while (after(at.excluded, code) || after(at.used, code)) ++code;
      if (code > std::min(interval.last, last)) continue;
      if (rest == ideal) return code;
      best = code;
      best_rest = rest;
    }
  }
  return best;
}

std::optional<char32_t> StringRule::next_char(const TextPosition& at, CharRange range) const {
  std::optional<char32_t> found = unguarded_char(at, range);
  for_each_guarded_char(at, [&](char32_t code) {
    if (!found && range.first <= code && code <= range.last && is_live(next(at, code)))
      found = code;
  });
  return found;
}

bool StringRule::has_unguarded_char(const TextPosition& at, CharRange range) const {
  const CharRange live = language_.dfa().live_span(at.state);
  range = {std::max(range.first, live.first), std::min(range.last, live.last)};
  const std::span<const regex::State> row = language_.dfa().row(at.state);
  for (const auto& [interval, char_class] : language_.dfa().alphabet().from(range.first)) {
    if (interval.first > range.last) break;
    if (!language_.is_live(row[char_class], at.written + 1)) continue;
    char32_t code = std::max(interval.first, range.first);
    while (after(at.excluded, code) || after(at.used, code)) ++code;
    if (code <= std::min(interval.last, range.last)) return true;
  }
  return false;
}

bool StringRule::can_go_on_with(const TextPosition& at, CharRange range) const {
  if (range.first > range.last) return false;
  bool is_found = has_unguarded_char(at, range);
  for_each_guarded_char(at, [&](char32_t code) {
    is_found = is_found || (range.first <= code && code <= range.last && is_live(next(at, code)));
  });
  return is_found;
}

bool StringRule::has_way_out(const TextPosition& start) const {
  std::vector<TextPosition> pending;
  for (TextPosition at = start; !accepts(at) && !has_unguarded_char(at, {0, regex::last_char});) {
    for_each_guarded_char(at, [&](char32_t code) {
      const TextPosition further = next(at, code);
      if (language_.is_live(further.state, further.written)) pending.push_back(further);
    });
    if (pending.empty()) return false;
    at = pending.back();
    pending.pop_back();
  }
  return true;
}

std::u32string StringRule::ending(const TextPosition& start, char32_t filler) const {
  // Depth first under a limit that rises. Only a guarded position can fail, so only those are kept.
  std::u32string rest;
  std::vector<Candidates> guarded;
  std::uint64_t limit = start.written + language_.shortest_rest(start.state, start.written);
  std::uint64_t beyond = unbounded;
  for (Candidates here(start, filler); !accepts(here.at());) {
    if (const std::optional<char32_t> code = here.next(language_, limit, beyond)) {
      rest += *code;
      if (here.at().is_guarded()) guarded.push_back(here);
      here = Candidates(next(here.at(), *code), filler);
    } else if (guarded.empty()) {
      limit = std::exchange(beyond, unbounded);
      here = Candidates(start, filler);
    } else {
      here = guarded.back();
      guarded.pop_back();
      rest.pop_back();
    }
  }
  return rest;
}

std::uint64_t StringRule::cost() const {
  const TextPosition at = start();
  if (!is_live(at)) return unbounded;
  const std::uint64_t shortest = language_.shortest_rest(at.state, 0);
  // Beside a long text, the few characters that an exclusion may add do not matter.
  constexpr std::uint64_t long_text = 256;
  return support::add(at.is_guarded() && shortest < long_text ? ending(at, 'a').size() : shortest,
                      2);
}

std::optional<std::vector<std::string>> StringRule::few_texts(std::uint64_t limit) const {
  // Each live beginning leads to a text of its own, so the search stays within `limit` of them.
  std::vector<std::string> texts;
  std::vector<std::pair<TextPosition, std::string>> pending;
  if (is_live(start())) pending.emplace_back(start(), "");
  while (!pending.empty()) {
    auto [at, text] = std::move(pending.back());
    pending.pop_back();
    if (language_.is_endless(at.state)) return std::nullopt;
    if (accepts(at)) texts.push_back(text);
    std::vector<char32_t> codes;
    for (const auto& [interval, char_class] : language_.dfa().alphabet().intervals) {
      if (!language_.is_live(language_.dfa().row(at.state)[char_class], at.written + 1)) continue;
      for (char32_t code = interval.first; code <= interval.last; ++code) {
        if (is_live(next(at, code))) codes.push_back(code);
        if (texts.size() + pending.size() + codes.size() >= limit) return std::nullopt;
      }
    }
    if (codes.empty()) continue;
    // The last one takes the text itself, so that a long text with no choice is never copied.
    for (const char32_t code : std::span(codes).first(codes.size() - 1)) {
      support::append_utf8(pending.emplace_back(next(at, code), text).second, code);
    }
    support::append_utf8(pending.emplace_back(next(at, codes.back()), std::move(text)).second,
                         codes.back());
  }
  if (texts.size() >= limit) return std::nullopt;
  return texts;
}

}  // namespace ferrule::schema
