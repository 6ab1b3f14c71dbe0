// The first line is a schema, and also the document for its verbatim fields. Each byte after it
// picks an allowed token, or rolls one back.

#include <nlohmann/json.hpp>

#include "fuzz/target.h"
#include "mask/oracle.h"

namespace ferrule::fuzz {
namespace {

void walk(Matcher matcher, std::string_view choices, const Vocabulary& vocabulary) {
  std::vector<TokenId> written;
  for (const char signed_choice : choices) {
    const auto choice = static_cast<std::uint8_t>(signed_choice);
    if (choice == 255 && !written.empty()) {
      matcher.rollback(1);
      written.pop_back();
      continue;
    }
    const std::vector<TokenId> tokens = mask::allowed_by_mask(matcher, vocabulary);
    require(!tokens.empty(), "the mask is empty");
    if (choice % 4 == 0)
      require(tokens == mask::allowed_by_trial(matcher, vocabulary), "the mask is wrong");
    written.push_back(tokens[tokens.size() - 1 - choice % tokens.size()]);
    require(matcher.accept(written.back()), "an allowed token is refused");
    static_cast<void>(matcher.forced_text());
    static_cast<void>(matcher.last_token_place());
    static_cast<void>(matcher.bound_exceeded_by(choice));
  }
  std::string text;
  for (const TokenId token : written) text += vocabulary.bytes(token);
  require(!matcher.is_complete() || nlohmann::json::accept(text), "the output is not JSON");
}

}  // namespace

void try_input(std::string_view input) {
  static const Vocabulary vocabulary = mask::small_vocabulary();
  const std::string_view schema = input.substr(0, input.find('\n'));
  const std::string_view choices = input.substr(schema.size(), 48);
  std::optional<Matcher> matcher;
  try {
    const auto constraint = Constraint::json_schema(
        schema, vocabulary, {.key_order = static_cast<KeyOrder>(input.size() % 2)});
    MatcherOptions options{.document = schema};
    if (input.size() % 3 == 0) options.max_tokens = choices.size();
    matcher = constraint.matcher(options);
  } catch (const SchemaError&) {
    return;
  } catch (const std::invalid_argument&) {
    return;
  }
  walk(std::move(*matcher), choices, vocabulary);
}

}  // namespace ferrule::fuzz
