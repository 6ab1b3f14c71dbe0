#include "model/decode/draft.h"

#include <optional>

namespace ferrule::model {

Draft make_draft(const ValueWriter& answer, const Speculator& speculator,
                 const DraftLimits& limits) {
  Draft draft;
  Matcher matcher = answer.fork_matcher();
  std::vector<TokenId> tokens(answer.tokens().begin(), answer.tokens().end());
  const auto add = [&](TokenId token) {
    const bool is_allowed = matcher.accept(token);
    if (is_allowed) tokens.push_back(token);
    return is_allowed;
  };
  for (double chance = 1; draft.choices.size() < limits.max_choices;) {
    const std::optional<Guess> guess = speculator.guess(tokens, answer.start(), matcher);
    if (!guess) break;
    chance *= guess->chance;
    if (chance < limits.min_chance || !add(guess->token)) break;
    std::vector<std::size_t> choices;
    for (const TokenId token : answer.forced_after(matcher)) {
      // Inside a value the answer may ask the model, even for a token that is sure.
      if (matcher.last_token_place().in_scalar)
        choices.push_back(tokens.size() - answer.tokens().size());
      if (!add(token)) break;
    }
    // The model seldom needs to read the end of a value.
    if (matcher.is_complete()) break;
    const std::span<const TokenId> drafted = std::span(tokens).subspan(answer.tokens().size());
    draft.tokens.assign(drafted.begin(), drafted.end());
    std::erase(choices, drafted.size());
    draft.choices.insert(draft.choices.end(), choices.begin(), choices.end());
    draft.choices.push_back(drafted.size());
  }
  return draft;
}

}  // namespace ferrule::model
