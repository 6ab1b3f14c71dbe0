// Any text is either refused, or is a grammar whose masks are exact and whose budget is kept.

#include <random>

#include "fuzz/target.h"
#include "mask/oracle.h"

void ferrule::fuzz::try_input(std::string_view input) try {
  static const Vocabulary vocabulary = mask::small_vocabulary();
  std::uint64_t work = 0;
  const auto limit_work = [&](std::uint64_t units) {
    work += units;
    if (work > 1'000'000) throw SchemaError("too slow to fuzz");
  };
  const Constraint constraint =
      Constraint::grammar(input, vocabulary, {.schemas = {.watch_work = limit_work}});
  std::mt19937 random(input.size());
  Matcher matcher = constraint.matcher({.max_tokens = 12});
  for (int count = 0; !matcher.is_stopped(); ++count) {
    const std::vector<TokenId> tokens = mask::allowed_by_mask(matcher, vocabulary);
    require(count < 12 && !tokens.empty(), "the output does not finish");
    require(tokens == mask::allowed_by_trial(matcher, vocabulary), "the mask is wrong");
    static_cast<void>(matcher.forced_text());
    matcher.accept(tokens[random() % tokens.size()]);
  }
} catch (const SchemaError&) {  // NOLINT(bugprone-empty-catch): a refusal is a right answer.
} catch (const std::invalid_argument&) {  // NOLINT(bugprone-empty-catch): so is too small a budget.
}
