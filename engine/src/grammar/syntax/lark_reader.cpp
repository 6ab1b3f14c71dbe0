// What shapes only the parse tree, such as aliases, priorities and `?`, is read and dropped.

#include <set>
#include <utility>

#include "grammar/syntax/lark.h"
#include "grammar/syntax/scanner.h"
#include "regex/unicode_properties.h"
#include "support/utf8.h"

namespace ferrule::grammar {
namespace {

using Kind = Term::Kind;

Term pattern_term(std::size_t offset, const std::string& source,
                  regex::PatternOptions options = {}) {
  options.is_python = options.has_inline_flags = true;
  return {.kind = Kind::pattern,
          .offset = offset,
          .text = source,
          .pattern = at_place(offset, [&] { return regex::parse_pattern(source, options); })};
}

class Reader {
 public:
  Reader(std::string_view text, support::Work& work) : in_(text), work_(work) {}

  LarkGrammar read() {
    for (skip_lines(); !in_.at_end(); skip_lines()) {
      in_.skip("%") ? directive() : define();
      skip_space();
      if (!in_.at_end() && in_.peek() != '\n') in_.fail_to_find("the end of the line");
    }
    return std::move(grammar_);
  }

 private:
  /// Within a line, which a backslash continues.
  void skip_space() {
    do in_.skip_all_of(" \t\r");
    while (in_.skip("\\\n") || in_.skip("\\\r\n"));
    if (in_.skip("//") || in_.skip("#")) in_.skip_to_line_end();
  }

  void skip_lines() {
    do skip_space();
    while (in_.skip("\n"));
  }

  bool skip(std::string_view mark) {
    skip_space();
    return in_.skip(mark);
  }

  std::string name() {
    skip_space();
    std::string name = in_.take_name("_");
    // Other engines allow a hyphen.
    while (!name.empty() && !in_.rest().starts_with("->") && in_.skip("-"))
      name += "-" + in_.take_name("_");
    if (name.empty()) in_.fail_to_find("a name");
    return name;
  }

  std::pair<std::string, Definition> definition() {
    skip_space();
    in_.skip_all_of("?!");
    std::pair<std::string, Definition> named{name(), {}};
    if (skip("{")) {
      do named.second.parameters.push_back(name());
      while (skip(","));
      in_.expect("}");
    }
    if (skip(".")) {
      in_.skip_all_of("+-");
      if (!in_.take_count()) in_.fail_to_find("a priority");
    }
    if (in_.peek() == '[') in_.fail("options in brackets after a rule's name are not supported");
    in_.expect(":");
    named.second.body = choice(0);
    return named;
  }

  void add(std::size_t offset, const std::string& name, Definition definition) {
    if (!grammar_.definitions.emplace(name, std::move(definition)).second)
      throw SyntaxError(offset, name + " is defined twice");
  }

  void define() {
    const std::size_t start = in_.offset();
    auto [name, defined] = definition();
    add(start, name, std::move(defined));
  }

  void directive() {
    const std::size_t start = in_.offset() - 1;
    const std::string word = in_.take_name("_");
    if (word == "ignore") return grammar_.ignored.push_back(choice(0));
    if (word == "import") return import_names();
    // llguidance's header, which means nothing while it is empty.
    if (word == "llguidance" && skip("{") && skip("}")) return;
    if (word != "override" && word != "extend")
      throw SyntaxError(start, "%" + word + " is not supported");
    auto [name, defined] = definition();
    const auto old = grammar_.definitions.find(name);
    if (old == grammar_.definitions.end()) throw SyntaxError(start, name + " is not defined yet");
    if (word == "override") {
      old->second = std::move(defined);
    } else {
      old->second.body.parts.insert(old->second.body.parts.begin(), std::move(defined.body));
    }
  }

  void import_names() {
    if (!skip("common")) in_.fail("only terminals from common can be imported");
    if (skip(".")) return import_name();
    in_.expect("(");
    do import_name();
    while (skip(","));
    in_.expect(")");
  }

  void import_name() {
    skip_space();
    const std::size_t start = in_.offset();
    const std::string imported = name();
    const std::optional<std::string> pattern = common_terminal(imported);
    if (!pattern) throw SyntaxError(start, "common has no " + imported);
    const std::string given = skip("->") ? name() : imported;
    if (!imports_.insert({imported, given}).second) return;
    add(start, given,
        {{.kind = Kind::choice, .offset = start, .parts = {pattern_term(start, *pattern)}}});
  }

  /// A line goes on if the next starts with a bar, or if a bracket is open.
  bool skip_bar() {
    const std::size_t start = in_.offset();
    skip_lines();
    if (in_.skip("|")) return true;
    in_.go_to(start);
    return false;
  }

  Term choice(std::size_t depth) {
    skip_space();
    if (depth > max_nesting)
      in_.fail("groups are nested more than " + std::to_string(max_nesting) + " deep");
    Term arms{.kind = Kind::choice, .offset = in_.offset()};
    do {
      work_.spend(term_size);
      Term& sequence = arms.parts.emplace_back(Term{.offset = in_.offset()});
      while (depth > 0 ? skip_lines() : skip_space(), !in_.at_end() && !in_.is_at_one_of("\n|)]-"))
        sequence.parts.push_back(item(depth));
      if (in_.skip("->")) name();
    } while (skip_bar());
    return arms;
  }

  Term item(std::size_t depth) {
    Term term = atom(depth);
    work_.spend(term_size + size_of(term.pattern));
    if (!skip("~")) {
      in_.take_repeat(term);
      return term;
    }
    const std::optional<std::uint64_t> min = in_.take_count();
    const std::optional<std::uint64_t> max = in_.skip("..") ? in_.take_count() : min;
    if (!min || !max) in_.fail_to_find("a count");
    return repeated(std::move(term), *min, *max);
  }

  Term atom(std::size_t depth) {
    skip_space();
    if (in_.peek() == '"') return string_or_range();
    if (in_.peek() == '/') return pattern();
    if (in_.skip("%json")) return in_.take_schema();
    if (in_.peek() == '<') in_.fail("a rule cannot name tokens, only text");
    if (!in_.is_at_one_of("([")) return reference(depth);
    const bool is_optional = in_.take_char() == '[';
    Term group = choice(depth + 1);
    in_.expect(is_optional ? "]" : ")");
    return is_optional ? repeated(std::move(group), 0, 1) : group;
  }

  Term reference(std::size_t depth) {
    Term term{.kind = Kind::name, .offset = in_.offset(), .text = name()};
    const std::size_t end = in_.offset();
    const bool has_braces = skip("{");
    skip_space();
    // Braces around a number are a repeat.
    if (!has_braces || in_.is_at_one_of("0123456789,")) {
      in_.go_to(end);
      return term;
    }
    if (depth > max_nesting) in_.fail("templates are nested too deeply");
    do term.parts.push_back(item(depth + 1));
    while (skip(","));
    in_.expect("}");
    return term;
  }

  std::string string() {
    const std::size_t start = in_.offset();
    in_.expect("\"");
    std::string text;
    while (!in_.skip("\"")) {
      if (in_.at_end() || in_.peek() == '\n')
        throw SyntaxError(start, "the string has no closing quote");
      char32_t code = in_.take_char();
      // A backslash that starts no escape stands for itself.
      if (code == '\\')
        code = in_.skip("f")              ? '\f'
               : in_.is_at_one_of("\\\"") ? in_.take_char()
                                          : in_.take_common_escape().value_or('\\');
      if (code >= regex::first_surrogate && code <= regex::last_surrogate)
        in_.fail("a surrogate is not a character");
      support::append_utf8(text, code);
    }
    return text;
  }

  Term string_or_range() {
    Term term{.kind = Kind::literal, .offset = in_.offset(), .text = string()};
    if (in_.skip("i")) {
      term.kind = Kind::pattern;
      term.pattern = expression_of(term.text);
      for (regex::Expression& letter : term.pattern.parts)
        letter.chars = regex::in_any_case(letter.chars);
    } else if (skip("..")) {
      skip_space();
      const std::u32string first = support::decode_utf8(term.text);
      const std::u32string last = support::decode_utf8(string());
      if (first.size() != 1 || last.size() != 1 || first > last)
        throw SyntaxError(term.offset, "a range needs two characters, in order");
      term.kind = Kind::pattern;
      term.text = "[" + term.text + "-" + support::encode_utf8(last) + "]";
      term.pattern = {.kind = regex::Expression::Kind::chars,
                      .chars = regex::CharSet({{first[0], last[0]}})};
    }
    return term;
  }

  Term pattern() {
    const std::size_t start = in_.offset();
    in_.expect("/");
    std::string source;
    while (!in_.skip("/")) {
      if (in_.at_end() || in_.peek() == '\n')
        throw SyntaxError(start, "the pattern has no closing slash");
      if (in_.skip("\\")) source += '\\';
      support::append_utf8(source, in_.take_char());
    }
    regex::PatternOptions options;
    while (in_.is_at_one_of("imsulx")) {
      if (in_.is_at_one_of("lx")) in_.fail("this flag is not supported");
      const char32_t flag = in_.take_char();
      options.ignores_case |= flag == 'i';
      options.dot_takes_all |= flag == 's';
    }
    return pattern_term(start, source, options);
  }

  Scanner in_;
  support::Work& work_;
  std::set<std::pair<std::string, std::string>> imports_;
  LarkGrammar grammar_;
};

}  // namespace

LarkGrammar read_lark(std::string_view text, support::Work& work) {
  return Reader(text, work).read();
}

}  // namespace ferrule::grammar
