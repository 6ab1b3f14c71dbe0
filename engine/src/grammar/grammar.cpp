#include "grammar/grammar.h"

#include <utf8.h>

#include <utility>

#include "grammar/syntax/gbnf.h"
#include "grammar/syntax/lark.h"
#include "regex/anchored.h"
#include "schema/limits.h"

namespace ferrule::grammar {
namespace {

constexpr std::size_t max_grammar_bytes = std::size_t{4} << 20;

using Definer = std::function<void(Productions&)>;

Productions defined(Productions productions, const Definer& define) {
  define(productions);
  return productions;
}

std::unique_ptr<const Grammar> compile(const std::string& subject, const SchemaOptions& options,
                                       const Definer& define) {
  try {
    support::Work work(schema::max_compile_work, &options.watch_work);
    auto grammar = std::make_unique<const Grammar>(options, work, define);
    if (!grammar->completions.from(grammar->network.start(), 0).empty()) return grammar;
    const bool is_greedy = grammar->lexer.context_count() > 1;
    throw UnsatisfiableError(
        subject + " is unsatisfiable: no text fits it" +
        (is_greedy ? ", given that each terminal takes all that it can match" : ""));
  } catch (const support::Refusal& refusal) {
    throw SchemaError(subject + ": " + refusal.what());
  }
}

void check_text(const std::string& subject, std::string_view text) {
  if (text.size() > max_grammar_bytes) throw SchemaError(subject + " may be at most 4 MiB");
  if (!utf8::is_valid(text.begin(), text.end())) throw SchemaError(subject + " is not UTF-8");
}

void define_as(Productions& productions, ByteAutomaton automaton) {
  productions.rules = {productions.add_terminal(std::move(automaton), /*is_greedy=*/false)};
}

}  // namespace

Grammar::Grammar(const SchemaOptions& options, support::Work& work, const Definer& define)
    : productions(defined({options, work}, define)),
      lexer(productions),
      network(productions, lexer),
      completions(productions, lexer, network) {}

std::unique_ptr<const Grammar> compile_grammar(std::string_view text,
                                               const GrammarOptions& options) {
  check_text("the grammar", text);
  if (utf8::starts_with_bom(text.begin(), text.end())) text.remove_prefix(3);
  try {
    return compile("the grammar", options.schemas, [&](Productions& productions) {
      if (options.syntax == GrammarSyntax::gbnf ||
          (options.syntax == GrammarSyntax::detect && looks_like_gbnf(text))) {
        lower_gbnf(read_gbnf(text, productions.work()), productions);
      } else {
        lower_lark(read_lark(text, productions.work()), productions);
      }
    });
  } catch (const SyntaxError& error) {
    throw SchemaError("the grammar, " + error.describe(text));
  }
}

std::unique_ptr<const Grammar> compile_regex(std::string_view pattern,
                                             const SchemaOptions& options) {
  check_text("the regex", pattern);
  return compile("the regex", options, [&](Productions& productions) {
    support::Work& work = productions.work();
    define_as(productions,
              in_utf8(regex::whole_matches(
                          regex::parse_pattern(pattern, {.has_inline_flags = true}), work),
                      work));
  });
}

std::unique_ptr<const Grammar> compile_choice(std::span<const std::string> texts,
                                              const SchemaOptions& options) {
  for (const std::string& text : texts) check_text("a choice", text);
  return compile("the list of choices", options, [&](Productions& productions) {
    define_as(productions, trie_of({texts.begin(), texts.end()}, productions.work()));
  });
}

}  // namespace ferrule::grammar
