#include <utility>

#include "grammar/syntax/gbnf.h"
#include "grammar/syntax/scanner.h"
#include "support/utf8.h"

namespace ferrule::grammar {
namespace {

using Kind = Term::Kind;

class Reader {
 public:
  Reader(std::string_view text, support::Work& work) : in_(text), work_(work) { skip_space(); }

  Definitions read() {
    Definitions definitions;
    while (!in_.at_end()) {
      const std::size_t start = in_.offset();
      const std::string name = take_name();
      if (name.empty()) in_.fail_to_find("the name of a rule");
      in_.expect("::=");
      if (!definitions.emplace(name, Definition{choice(0)}).second)
        throw SyntaxError(start, name + " is defined twice");
    }
    return definitions;
  }

  /// A rule ends where the next begins, so a line may break anywhere.
  bool is_at_definition() {
    const std::size_t start = in_.offset();
    const bool is_one = !take_name().empty() && in_.skip("::=");
    in_.go_to(start);
    return is_one;
  }

 private:
  void skip_space() {
    for (in_.skip_all_of(" \t\r\n"); in_.peek() == '#'; in_.skip_all_of(" \t\r\n"))
      in_.skip_to_line_end();
  }

  std::string take_name() {
    std::string name = in_.take_name("-_");
    skip_space();
    return name;
  }

  Term choice(std::size_t depth) {
    skip_space();
    Term arms{.kind = Kind::choice, .offset = in_.offset()};
    do {
      skip_space();
      work_.spend(term_size);
      Term& sequence = arms.parts.emplace_back(Term{.offset = in_.offset()});
      while (!in_.at_end() && !in_.is_at_one_of("|)") && !is_at_definition())
        sequence.parts.push_back(item(depth));
    } while (in_.skip("|"));
    return arms;
  }

  Term item(std::size_t depth) {
    if (depth > max_nesting)
      in_.fail("groups are nested more than " + std::to_string(max_nesting) + " deep");
    work_.spend(term_size);
    Term term = atom(depth);
    skip_space();
    for (int repeats = 0; in_.take_repeat(term); skip_space()) {
      if (++repeats > 2) in_.fail("more than two repeats follow one another");
    }
    return term;
  }

  Term atom(std::size_t depth) {
    const std::size_t start = in_.offset();
    if (in_.skip("\"")) return literal(start);
    if (in_.skip("%json")) return in_.take_schema();
    if (in_.is_at_one_of("[.")) {
      const regex::CharSet chars =
          in_.take_char() == '.' ? regex::CharSet().complement() : char_class();
      return {.kind = Kind::pattern,
              .offset = start,
              .pattern = {.kind = regex::Expression::Kind::chars, .chars = chars}};
    }
    if (in_.skip("(")) {
      Term group = choice(depth + 1);
      in_.expect(")");
      return group;
    }
    if (in_.is_at_one_of("<!")) in_.fail("a rule cannot name tokens, only text");
    Term name{.kind = Kind::name, .offset = start, .text = take_name()};
    if (name.text.empty()) in_.fail_to_find("a name, a string, a class or a group");
    return name;
  }

  char32_t character() {
    if (!in_.skip("\\")) return in_.take_char();
    if (const std::optional<char32_t> code = in_.take_common_escape()) return *code;
    if (!in_.is_at_one_of("\\\"'[]^-/")) in_.fail_to_find("an escape");
    return in_.take_char();
  }

  Term literal(std::size_t start) {
    Term term{.kind = Kind::literal, .offset = start};
    while (!in_.skip("\"")) {
      if (in_.at_end()) throw SyntaxError(start, "the string has no closing quote");
      const char32_t code = character();
      if (code >= regex::first_surrogate && code <= regex::last_surrogate)
        in_.fail("a surrogate is not a character");
      support::append_utf8(term.text, code);
    }
    return term;
  }

  regex::CharSet char_class() {
    const std::size_t start = in_.offset() - 1;
    const bool is_negated = in_.skip("^");
    std::vector<regex::CharRange> ranges;
    while (!in_.skip("]")) {
      if (in_.at_end()) throw SyntaxError(start, "the class has no closing bracket");
      const char32_t first = character();
      const char32_t last = !in_.rest().starts_with("-]") && in_.skip("-") ? character() : first;
      if (first > last) in_.fail("the range is out of order");
      ranges.push_back({first, last});
    }
    const regex::CharSet set(std::move(ranges));
    return is_negated ? set.complement() : set;
  }

  Scanner in_;
  support::Work& work_;
};

}  // namespace

bool looks_like_gbnf(std::string_view text) {
  support::Work no_work(0);
  return Reader(text, no_work).is_at_definition();
}

Definitions read_gbnf(std::string_view text, support::Work& work) {
  return Reader(text, work).read();
}

}  // namespace ferrule::grammar
