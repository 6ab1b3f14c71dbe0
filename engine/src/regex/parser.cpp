#include "regex/parser.h"

#include <algorithm>
#include <array>
#include <optional>
#include <string>

#include "regex/unicode_properties.h"
#include "support/utf8.h"
#include "support/work.h"

namespace ferrule::regex {
namespace {

using Kind = Expression::Kind;
using support::unbounded;

constexpr std::size_t max_pattern_bytes = 100'000;
constexpr std::size_t max_ranges = 2'000'000;
constexpr int max_nesting = 200;

bool is_digit(char32_t code) { return code >= '0' && code <= '9'; }
bool is_letter(char32_t code) { return (code | 0x20) >= 'a' && (code | 0x20) <= 'z'; }
CharSet only(char32_t code) { return CharSet({{code, code}}); }

bool is_single(const CharSet& set) {
  return set.ranges().size() == 1 && set.ranges()[0].first == set.ranges()[0].last;
}

CharSet ecma_class(char32_t letter) {
  return letter == 'd' ? CharSet::digits() : letter == 'w' ? CharSet::word() : CharSet::spaces();
}

CharSet python_class(char32_t letter) {
  const auto unite = [](std::vector<CharRange> ranges, std::initializer_list<const char*> names) {
    for (const char* name : names) {
      const CharSet set = unicode_property(name).value();
      ranges.insert(ranges.end(), set.ranges().begin(), set.ranges().end());
    }
    return CharSet(std::move(ranges));
  };
  static const std::array sets{unite({}, {"Nd"}), unite({{'_', '_'}}, {"L", "N"}),
                               unite({{0x1C, 0x1F}}, {"White_Space"})};
  return sets[std::u32string_view(U"dws").find(letter)];
}

class Parser {
 public:
  Parser(std::string_view pattern, const PatternOptions& options)
      : text_(support::decode_utf8(pattern)), options_(options) {}

  Expression parse() {
    Expression whole = choice(0);
    if (!at_end()) fail("a \")\" with no \"(\"");
    return whole;
  }

 private:
  [[noreturn]] void fail(const std::string& found) const {
    throw support::Refusal("the pattern has " + found + " at character " +
                           std::to_string(std::min(at_ + 1, text_.size())));
  }

  [[nodiscard]] bool at_end() const { return at_ == text_.size(); }
  [[nodiscard]] char32_t peek() const { return at_end() ? 0 : text_[at_]; }

  char32_t take() {
    if (at_end()) fail("an unfinished part");
    return text_[at_++];
  }

  bool skip(std::u32string_view expected) {
    if (!std::u32string_view(text_).substr(at_).starts_with(expected)) return false;
    at_ += expected.size();
    return true;
  }

  Expression choice(int depth) {
    if (depth > max_nesting) fail("groups more than " + std::to_string(max_nesting) + " deep");
    Expression result{.kind = Kind::choice};
    do {
      Expression& sequence = result.parts.emplace_back();
      while (!at_end() && peek() != '|' && peek() != ')') sequence.parts.push_back(term(depth));
    } while (skip(U"|"));
    if (result.parts.size() == 1) return std::move(result.parts[0]);
    return result;
  }

  Expression term(int depth) {
    Expression body = atom(depth);
    std::optional<Expression> repeat = quantifier();
    if (!repeat) return body;
    if (repeat->min > repeat->max) fail("a repeat whose bounds are out of order");
    repeat->is_lazy = skip(U"?");
    repeat->parts.push_back(std::move(body));
    return std::move(*repeat);
  }

  std::optional<Expression> quantifier() {
    const auto repeat = [](std::uint64_t min, std::uint64_t max) {
      return Expression{.kind = Kind::repeat, .min = min, .max = max};
    };
    if (skip(U"*")) return repeat(0, unbounded);
    if (skip(U"+")) return repeat(1, unbounded);
    if (skip(U"?")) return repeat(0, 1);
    const std::size_t start = at_;
    if (!skip(U"{")) return std::nullopt;
    const std::optional<std::uint64_t> min = count();
    const std::optional<std::uint64_t> max = skip(U",") ? count() : min;
    if (skip(U"}") && (min || max)) {
      if (!min && !options_.is_python)
        fail("a repeat with no lower bound, which is plain text in ECMA-262,");
      return repeat(min.value_or(0), max.value_or(unbounded));
    }
    at_ = start;
    return std::nullopt;
  }

  std::optional<std::uint64_t> count() {
    if (!is_digit(peek())) return std::nullopt;
    std::uint64_t value = 0;
    while (is_digit(peek())) value = support::add(support::times(10, value), take() - '0');
    return value;
  }

  Expression atom(int depth) {
    if (const std::size_t start = at_; quantifier()) {
      at_ = start;
      fail("nothing to repeat");
    }
    if (skip(U"^")) return {.kind = Kind::text_start};
    if (skip(U"$")) return {.kind = Kind::text_end};
    if (skip(U"\\b")) return {.kind = Kind::word_boundary};
    if (skip(U"\\B")) return {.kind = Kind::word_boundary, .negated = true};
    if (skip(U"(")) return group(depth);
    if (skip(U".")) return {.kind = Kind::chars, .chars = not_dot().complement()};
    return {.kind = Kind::chars, .chars = skip(U"[") ? char_class() : cased(char_or_escape())};
  }

  [[nodiscard]] CharSet not_dot() const {
    if (options_.dot_takes_all) return {};
    return options_.is_python ? only('\n') : CharSet::line_ends();
  }

  [[nodiscard]] CharSet cased(const CharSet& set) const {
    return options_.ignores_case ? in_any_case(set) : set;
  }

  /// Returns false, and reads nothing, unless flags come next.
  bool try_flags() {
    const std::size_t end = text_.find_first_not_of(U"is-", at_ + 1);
    if (!options_.has_inline_flags || peek() != '?' || end == at_ + 1 ||
        end == std::u32string::npos || (text_[end] != ':' && text_[end] != ')')) {
      return false;
    }
    for (bool is_on = true; ++at_ < end;) {
      if (peek() == '-') is_on = false;
      if (peek() == 'i') options_.ignores_case = is_on;
      if (peek() == 's') options_.dot_takes_all = is_on;
    }
    return true;
  }

  Expression group(int depth) {
    const PatternOptions outer = options_;
    std::optional<Expression> lookahead;
    if (try_flags()) {
      if (take() == ')') return {};
    } else if (skip(U"?=")) {
      lookahead = {.kind = Kind::lookahead};
    } else if (skip(U"?!")) {
      lookahead = {.kind = Kind::lookahead, .negated = true};
    } else if (skip(U"?<=") || skip(U"?<!")) {
      fail("a lookbehind, which is not supported,");
    } else if (skip(U"?<") || skip(U"?P<")) {
      while (take() != '>') continue;
    } else if (!skip(U"?:") && peek() == '?') {
      fail("an inline flag or a kind of group that is not supported");
    }
    Expression body = choice(depth + 1);
    if (!skip(U")")) fail("a \"(\" with no \")\"");
    options_ = outer;
    if (!lookahead) return body;
    lookahead->parts.push_back(std::move(body));
    return std::move(*lookahead);
  }

  [[nodiscard]] bool is_at_posix_class() const {
    const std::u32string_view rest = std::u32string_view(text_).substr(at_);
    if (!rest.starts_with(U"[:")) return false;
    const std::size_t end = rest.find_first_not_of(U"^abcdefghijklmnopqrstuvwxyz", 2);
    return end != std::u32string_view::npos && end > 2 && rest.substr(end).starts_with(U":]");
  }

  CharSet char_class() {
    const bool negated = skip(U"^");
    std::vector<CharRange> ranges;
    const auto include = [&](const CharSet& set) {
      ranges.insert(ranges.end(), set.ranges().begin(), set.ranges().end());
    };
    // Python takes a bracket at the start for a member.
    for (const std::size_t start = at_; (options_.is_python && at_ == start) || !skip(U"]");) {
      if (is_at_posix_class()) fail("a POSIX class such as [:digit:], which ECMA-262 lacks,");
      const CharSet first = char_or_escape();
      include(first);
      if (peek() != '-' || text_[at_ + 1] == ']') continue;
      ++at_;
      const CharSet last = char_or_escape();
      include(last);
      if (!is_single(first) || !is_single(last)) {
        ranges.push_back({'-', '-'});  // As in [\w-.], which is no range.
      } else if (first > last) {
        fail("a range that is out of order");
      } else {
        ranges.push_back({first.ranges()[0].first, last.ranges()[0].first});
      }
    }
    const CharSet set = cased(CharSet(std::move(ranges)));
    return negated ? set.complement() : set;
  }

  CharSet char_or_escape() {
    if (!skip(U"\\")) return only(take());
    const char32_t code = take();
    if (std::u32string_view(U"dDwWsSpP").find(code) == std::u32string_view::npos) {
      return only(escaped_char(code));
    }
    const char32_t lower = code | 0x20;
    const CharSet set = lower == 'p'         ? property()
                        : options_.is_python ? python_class(lower)
                                             : ecma_class(lower);
    range_count_ += set.ranges().size();
    if (range_count_ > max_ranges) fail("too many Unicode properties");
    return code == lower ? set : set.complement();
  }

  CharSet property() {
    if (!skip(U"{")) fail("a Unicode property without braces");
    std::string name;
    while (!skip(U"}")) support::append_utf8(name, take());
    std::optional<CharSet> set = unicode_property(name);
    if (!set) fail("the unknown Unicode property \"" + name + "\"");
    return std::move(*set);
  }

  char32_t escaped_char(char32_t code) {
    constexpr std::u32string_view letters = U"btnvfr";  // U+0008 to U+000D
    if (const std::size_t index = letters.find(code); index != std::u32string_view::npos) {
      return U'\b' + static_cast<char32_t>(index);
    }
    if (code == '0' && !is_digit(peek())) return 0;
    if (code == 'c' && is_letter(peek())) return take() % 32;
    if (code == 'x') return hex(2);
    if (options_.is_python && code == 'a') return '\a';
    if (options_.is_python && code == 'U') return std::min<char32_t>(hex(8), last_char);
    if (code == 'u') return unicode_escape();
    if (is_digit(code) || code == 'k') fail("a back reference, which is not supported,");
    if (is_letter(code)) {
      fail(std::string("\\") + static_cast<char>(code) + ", which ECMA-262 does not define,");
    }
    return code;
  }

  char32_t unicode_escape() {
    if (skip(U"{")) {
      char32_t code = hex(1);
      while (code <= last_char && !skip(U"}")) code = code * 16 + hex(1);
      if (code > last_char) fail("a code point past U+10FFFF");
      return code;
    }
    const char32_t high = hex(4);
    const std::size_t after = at_;
    if ((high & 0xFC00) == 0xD800 && skip(U"\\u") && peek() != '{') {
      const char32_t low = hex(4);
      if ((low & 0xFC00) == 0xDC00) return 0x10000 + ((high & 0x3FF) << 10) + (low & 0x3FF);
    }
    at_ = after;
    return high;
  }

  char32_t hex(int digits) {
    char32_t value = 0;
    for (int i = 0; i < digits; ++i) {
      const char32_t code = take();
      if (!is_digit(code) && (!is_letter(code) || (code | 0x20) > 'f')) fail("a bad hex escape");
      value = value * 16 + (is_digit(code) ? code - '0' : (code | 0x20) - 'a' + 10);
    }
    return value;
  }

  std::u32string text_;
  PatternOptions options_;
  std::size_t at_ = 0;
  std::size_t range_count_ = 0;
};

}  // namespace

Expression parse_pattern(std::string_view pattern, const PatternOptions& options) {
  if (pattern.size() > max_pattern_bytes) {
    throw support::Refusal("the pattern is over " + std::to_string(max_pattern_bytes) + " bytes");
  }
  return Parser(pattern, options).parse();
}

}  // namespace ferrule::regex
