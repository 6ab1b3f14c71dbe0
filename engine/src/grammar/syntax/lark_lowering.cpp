#include <cctype>
#include <deque>
#include <utility>

#include "grammar/syntax/lark.h"
#include "regex/anchored.h"

namespace ferrule::grammar {
namespace {

using Kind = Term::Kind;
using regex::Expression;

bool names_a_terminal(const std::string& name) {
  return std::isupper(static_cast<unsigned char>(
             name[std::min(name.find_first_not_of('_'), name.size())])) != 0;
}

/// The most and the fewest characters in a match.
struct Width {
  std::uint64_t most = 1;
  std::uint64_t fewest = 1;

  auto operator<=>(const Width&) const = default;
};

Width width_of(const Expression& expression, const std::vector<Width>& parts) {
  if (expression.kind == Expression::Kind::chars) return {};
  const bool is_choice = expression.kind == Expression::Kind::choice;
  Width all{.most = 0, .fewest = is_choice ? support::unbounded : 0};
  for (const auto& [most, fewest] : parts) {
    all = is_choice ? Width{std::max(all.most, most), std::min(all.fewest, fewest)}
                    : Width{support::add(all.most, most), support::add(all.fewest, fewest)};
  }
  if (expression.kind != Expression::Kind::repeat) return all;
  return {expression.max == support::unbounded ? expression.max
                                               : support::times(expression.max, all.most),
          support::times(expression.min, all.fewest)};
}

Width width_of(const Expression& expression) {
  std::vector<Width> parts;
  parts.reserve(expression.parts.size());
  for (const Expression& part : expression.parts) parts.push_back(width_of(part));
  return width_of(expression, parts);
}

/// A terminal, or a part of one, as the one pattern that Lark makes of it.
struct Joined {
  Expression pattern;
  Width width;
  /// The length of that pattern's source, or nearly.
  std::size_t length;
};

class Lowering {
 public:
  Lowering(const LarkGrammar& grammar, Productions& productions)
      : grammar_(grammar), productions_(productions) {}

  void run() {
    lower({.kind = Kind::name, .text = "start"}, {});
    for (; !pending_.empty(); pending_.pop_front()) {
      const Instance& instance = pending_.front();
      Body body = at_place(instance.body->offset,
                           [&] { return lower(*instance.body, instance.arguments); });
      productions_.rules[instance.rule] = std::move(body);
    }
    for (const Term& term : grammar_.ignored) productions_.ignored.push_back(terminal_of(term).id);
  }

 private:
  using Arguments = std::map<std::string, Body>;

  /// A rule, or a template with its arguments.
  struct Instance {
    std::uint32_t rule;
    const Term* body;
    Arguments arguments;
  };

  Body lower(const Term& term, const Arguments& arguments) {
    productions_.work().spend(10);
    if (term.is_compound())
      return convert_compound<Body>(term, [&](const Term& part) { return lower(part, arguments); });
    if (term.kind == Kind::schema)
      return at_place(term.offset, [&] { return productions_.add_schema(term.text); });
    if (term.kind != Kind::name) return terminal_of(term);
    if (const auto argument = arguments.find(term.text); argument != arguments.end())
      return argument->second;

    const Definition& definition = definition_of(term, grammar_.definitions);
    if (definition.parameters.size() != term.parts.size()) {
      throw SyntaxError(
          term.offset,
          term.text + " takes " + std::to_string(definition.parameters.size()) + " arguments");
    }
    std::string key = term.text;
    Arguments given;
    for (const Term& part : term.parts) {
      const Body symbol = as_symbol(lower(part, arguments));
      key += (symbol.kind == Body::Kind::rule ? " r" : " t") + std::to_string(symbol.id);
      given[definition.parameters[&part - term.parts.data()]] = symbol;
    }
    if (const auto known = named_.find(key); known != named_.end()) return known->second;
    if (names_a_terminal(term.text)) return named_[key] = terminal_of(definition.body);
    const Body rule = productions_.add_rule();
    pending_.push_back({rule.id, &definition.body, std::move(given)});
    return named_[key] = rule;
  }

  Body as_symbol(Body body) {
    if (body.kind == Body::Kind::terminal || body.kind == Body::Kind::rule) return body;
    const Body rule = productions_.add_rule();
    productions_.rules[rule.id] = std::move(body);
    return rule;
  }

  Body terminal_of(const Term& term) {
    support::Work& work = productions_.work();
    return at_place(term.offset, [&] {
      return productions_.add_terminal(
          term.kind == Kind::literal
              ? trie_of({term.text}, work)
              : in_utf8(regex::preferred_matches(joined(term, 0).pattern, work), work),
          /*is_greedy=*/true);
    });
  }

  Joined joined(const Term& term, std::size_t depth) {
    if (depth > 3 * max_nesting)
      throw SyntaxError(term.offset, "a terminal cannot refer to itself");
    if (term.kind == Kind::schema || (term.kind == Kind::name && !names_a_terminal(term.text))) {
      throw SyntaxError(term.offset,
                        "a terminal can hold only strings, patterns and other terminals");
    }
    if (term.kind == Kind::name)
      return joined(definition_of(term, grammar_.definitions).body, depth + 1);
    if (term.is_compound()) return joined_compound(term, depth);
    Expression pattern = term.kind == Kind::literal ? expression_of(term.text) : term.pattern;
    productions_.work().spend(size_of(pattern));
    const Width width = width_of(pattern);
    return {std::move(pattern), width, term.text.size()};
  }

  /// Of `*`, `+`, `?`, `{n}` or `{n,m}`.
  static std::size_t length_of_sign(const Term& repeat) {
    if (repeat.max == support::unbounded || (repeat.min == 0 && repeat.max == 1)) return 1;
    const std::size_t least = std::to_string(repeat.min).size();
    return repeat.min == repeat.max ? 2 + least : 3 + least + std::to_string(repeat.max).size();
  }

  Joined joined_compound(const Term& term, std::size_t depth) {
    productions_.work().spend(term_size);
    std::vector<Joined> parts;
    parts.reserve(term.parts.size());
    for (const Term& part : term.parts) parts.push_back(joined(part, depth + 1));
    if (term.kind != Kind::repeat && parts.size() == 1) return std::move(parts.front());
    if (term.kind == Kind::choice) {
      // Lark tries first the arm that can be longest, and among equals the longest to write.
      std::ranges::stable_sort(parts, std::greater{},
                               [](const Joined& arm) { return std::pair(arm.width, arm.length); });
    }
    // A choice adds `(?:`, its bars and `)`, and a repeat its sign too.
    std::size_t length = term.kind == Kind::choice   ? 3 + parts.size()
                         : term.kind == Kind::repeat ? 4 + length_of_sign(term)
                                                     : 0;
    std::vector<Width> widths;
    auto pattern = convert_compound<Expression>(term, [&](const Term& /*part*/) {
      Joined& next = parts[widths.size()];
      length += next.length;
      widths.push_back(next.width);
      return std::move(next.pattern);
    });
    const Width width = width_of(pattern, widths);
    return {std::move(pattern), width, length};
  }

  const LarkGrammar& grammar_;
  Productions& productions_;
  std::map<std::string, Body> named_;
  std::deque<Instance> pending_;
};

}  // namespace

void lower_lark(const LarkGrammar& grammar, Productions& productions) {
  Lowering(grammar, productions).run();
}

}  // namespace ferrule::grammar
