#include <cctype>
#include <deque>
#include <tuple>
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

/// The most and the fewest characters that it matches, and its size.
std::tuple<std::uint64_t, std::uint64_t, std::uint64_t> measure(const Expression& expression) {
  if (expression.kind == Expression::Kind::chars) return {1, 1, 1};
  const bool is_choice = expression.kind == Expression::Kind::choice;
  std::uint64_t most = 0;
  std::uint64_t fewest = is_choice ? support::unbounded : 0;
  std::uint64_t size = 1;
  for (const Expression& part : expression.parts) {
    const auto [its_most, its_fewest, its_size] = measure(part);
    most = is_choice ? std::max(most, its_most) : support::add(most, its_most);
    fewest = is_choice ? std::min(fewest, its_fewest) : support::add(fewest, its_fewest);
    size += its_size;
  }
  if (expression.kind != Expression::Kind::repeat) return {most, fewest, size};
  return {
      expression.max == support::unbounded ? expression.max : support::times(expression.max, most),
      support::times(expression.min, fewest), size};
}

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
      throw Mistake(term.offset, term.text + " takes " +
                                     std::to_string(definition.parameters.size()) + " arguments");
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
              : in_utf8(regex::preferred_matches(written_out(term, 0), work), work),
          /*is_greedy=*/true);
    });
  }

  Expression written_out(const Term& term, std::size_t depth) {
    if (depth > 3 * max_nesting) throw Mistake(term.offset, "a terminal cannot refer to itself");
    productions_.work().spend(20 + 20 * term.text.size());
    if (term.kind == Kind::literal) return expression_of(term.text);
    if (term.kind == Kind::pattern) return term.pattern;
    if (term.kind == Kind::schema || (term.kind == Kind::name && !names_a_terminal(term.text))) {
      throw Mistake(term.offset, "a terminal can hold only strings, patterns and other terminals");
    }
    if (term.kind == Kind::name)
      return written_out(definition_of(term, grammar_.definitions).body, depth + 1);
    auto expression = convert_compound<Expression>(
        term, [&](const Term& part) { return written_out(part, depth + 1); });
    // Lark tries the arms that can be longest first.
    if (term.kind == Kind::choice)
      std::ranges::stable_sort(expression.parts, std::greater{}, measure);
    return expression;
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
