// Masks are cached by terminal, so each part of a grammar that involves no recursion becomes one
// terminal. A part whose automaton would be too large stays as rules.

#include <deque>
#include <optional>
#include <utility>

#include "grammar/syntax/gbnf.h"
#include "regex/anchored.h"

namespace ferrule::grammar {
namespace {

using Kind = Term::Kind;

constexpr std::uint64_t max_terminal_terms = 20'000;
constexpr std::uint64_t max_terminal_work = 6'000'000;

class Lowering {
 public:
  Lowering(const Definitions& definitions, Productions& productions)
      : definitions_(definitions), productions_(productions) {}

  void run() {
    const Term root{.kind = Kind::name, .text = "root"};
    const Body start = productions_.add_rule();
    pending_.emplace_back(start.id, &root);
    for (; !pending_.empty(); pending_.pop_front()) {
      const auto [rule, term] = pending_.front();
      Body body = at_place(term->offset, [&, term = term] { return lower(*term); });
      productions_.rules[rule] = std::move(body);
    }
  }

 private:
  /// Of a term with its names written out. Too large if it is recursive.
  struct Size {
    std::uint64_t terms = support::unbounded;
    std::size_t depth = 0;

    [[nodiscard]] bool is_small() const {
      return terms <= max_terminal_terms && depth <= max_nesting;
    }
  };

  Size size_of(const Term& term, std::size_t depth) {
    if (term.kind == Kind::schema || depth > max_nesting) return {};
    // A term that is still being measured counts as too large.
    const auto [entry, is_new] = sizes_.try_emplace(&term);
    if (!is_new) return entry->second;
    productions_.work().spend(10);
    Size size{.terms = term.kind == Kind::literal ? term.text.size() + 1 : 1};
    const auto include = [&](const Term& part) {
      const Size inner = size_of(part, depth + 1);
      size = {support::add(size.terms, inner.terms), std::max(size.depth, inner.depth + 1)};
    };
    if (term.kind == Kind::name) include(definition_of(term, definitions_).body);
    std::ranges::for_each(term.parts, include);
    return entry->second = size;
  }

  [[nodiscard]] regex::Expression written_out(const Term& term) const {
    if (term.kind == Kind::literal) return expression_of(term.text);
    if (term.kind == Kind::pattern) return term.pattern;
    if (term.kind == Kind::name) return written_out(definition_of(term, definitions_).body);
    return convert_compound<regex::Expression>(
        term, [this](const Term& part) { return written_out(part); });
  }

  std::optional<Body> try_as_terminal(const Term& term) {
    if (!size_of(term, 0).is_small()) return std::nullopt;
    support::Work work = productions_.work().part(max_terminal_work);
    std::optional<ByteAutomaton> automaton;
    try {
      automaton = in_utf8(regex::whole_matches(written_out(term), work), work);
    } catch (const support::Refusal&) {
      if (!term.is_compound()) throw;
    }
    productions_.work().spend(std::min(work.spent(), max_terminal_work));
    if (!automaton) return std::nullopt;
    return productions_.add_terminal(*std::move(automaton), /*is_greedy=*/false);
  }

  Body lower(const Term& term) {
    if (term.kind == Kind::name) return lower_name(term);
    if (term.kind == Kind::schema)
      return at_place(term.offset, [&] { return productions_.add_schema(term.text); });
    if (term.kind == Kind::literal)
      return productions_.add_terminal(trie_of({term.text}, productions_.work()),
                                       /*is_greedy=*/false);
    if (term.kind != Kind::repeat && term.parts.size() == 1) return lower(term.parts.front());
    if (const std::optional<Body> terminal = try_as_terminal(term)) return *terminal;
    const bool is_loop =
        term.kind == Kind::repeat && term.min <= 1 && term.max == support::unbounded;
    return convert_compound<Body>(
        term, [&](const Term& part) { return is_loop ? lower_in_loop(part) : lower(part); });
  }

  /// `(x+ | y)+` is `(x | y)+`, which has far fewer ways to read a token.
  Body lower_in_loop(const Term& term) {
    const bool is_plus = term.kind == Kind::repeat && term.min == 1;
    if (is_plus || (term.kind == Kind::sequence && term.parts.size() == 1))
      return lower_in_loop(term.parts.front());
    if (term.kind != Kind::choice) return lower(term);
    return convert_compound<Body>(term, [this](const Term& part) { return lower_in_loop(part); });
  }

  Body lower_name(const Term& name) {
    if (const auto known = named_.find(name.text); known != named_.end()) return known->second;
    const Term& body = definition_of(name, definitions_).body;
    if (!size_of(body, 0).is_small()) {
      const Body rule = productions_.add_rule();
      pending_.emplace_back(rule.id, &body);
      return named_[name.text] = rule;
    }
    Body lowered = at_place(body.offset, [&] { return lower(body); });
    if (lowered.kind == Body::Kind::terminal) return named_[name.text] = lowered;
    const Body rule = productions_.add_rule();
    productions_.rules[rule.id] = std::move(lowered);
    return named_[name.text] = rule;
  }

  const Definitions& definitions_;
  Productions& productions_;
  std::map<const Term*, Size> sizes_;
  std::map<std::string, Body> named_;
  std::deque<std::pair<std::uint32_t, const Term*>> pending_;
};

}  // namespace

void lower_gbnf(const Definitions& definitions, Productions& productions) {
  Lowering(definitions, productions).run();
}

}  // namespace ferrule::grammar
