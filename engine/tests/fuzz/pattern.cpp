// Any text is either refused, or makes an automaton that matches its own shortest text.

#include "fuzz/target.h"
#include "schema/rules/string_rule.h"
#include "support/utf8.h"

void ferrule::fuzz::try_input(std::string_view input) try {
  // A pattern comes from parsed JSON, so it is valid UTF-8. Here each byte is a character.
  std::string text;
  for (const char byte : input) support::append_utf8(text, static_cast<std::uint8_t>(byte));
  support::Work work(1'000'000);
  regex::Automata automata(work);
  const regex::Pattern pattern = automata.search(text);
  const schema::StringRule rule(regex::Language(pattern, work), nullptr);
  if (rule.cost() > 1000) return;
  const std::string shortest = support::encode_utf8(rule.ending(rule.start(), 'a'));
  require(pattern.matches(shortest), "the shortest text does not match");
  require(!regex::Pattern{automata.complement(pattern.dfa)}.matches(shortest),
          "the complement matches too");
} catch (const support::Refusal&) {  // NOLINT(bugprone-empty-catch): a refusal is a right answer.
}
