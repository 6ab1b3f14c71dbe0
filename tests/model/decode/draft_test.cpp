#include "model/decode/draft.h"

#include <gmock/gmock.h>

#include "model/decode/reply_generator.h"
#include "model/models.h"

namespace ferrule::model {
namespace {

using testing::Not;
using testing::StartsWith;

constexpr std::string_view place = R"({"type": "object", "required": ["name", "country", "size"],
  "properties": {"name": {"type": "string"}, "country": {"type": "string"},
                 "size": {"type": "integer"}}})";

class Drafts : public testing::Test {
 protected:
  static const Tokenizer& tokenizer() { return test_model().tokenizer(); }

  /// Plays a model that reads `document` and writes `text`, and shows the speculator its choices.
  const ValueWriter& write(std::string_view document, std::string_view text) {
    answer.emplace(Request{.prompt = {.tokens = tokenizer().encode_plain(document)},
                           .constraint = Constraint::json_schema(place, tokenizer().vocabulary(),
                                                                 {.style = Style::declared})},
                   tokenizer(), 1000);
    const ValueWriter& value = *answer->open_value();
    const std::vector<TokenId> wanted = tokenizer().encode_continuation(text);
    while (value.tokens().size() < value.start() + wanted.size()) {
      const TokenId next = wanted[value.tokens().size() - value.start()];
      speculator.learn(value.tokens(), value.start(), value.fork_matcher(), next);
      std::vector<float> logits(tokenizer().vocabulary().size());
      logits[next] = 1;
      answer->advance(logits);
    }
    return value;
  }

  std::string draft_after(std::string_view document, std::string_view text, double min_chance) {
    const DraftLimits limits{.min_chance = min_chance, .max_choices = 8};
    return spelled(tokenizer(), make_draft(write(document, text), speculator, limits).tokens);
  }

  std::optional<ReplyGenerator> answer;
  Speculator speculator;
};

TEST_F(Drafts, CopyTheDocument) {
  EXPECT_THAT(
      draft_after("We saw the Great Barrier Reef there.", R"({"name": "The Great Barrier)", 0.3),
      StartsWith(" Reef"));
}

TEST_F(Drafts, TakeTheSpacingOfAnEarlierMember) {
  EXPECT_THAT(draft_after("Text.", "{\"name\": \"Oslo\",\n  \"country\": \"Norway\",", 0.1),
              StartsWith("\n  \"size"));
}

TEST_F(Drafts, FollowEarlierAnswersAndStopWhereTheyDiffered) {
  for (const std::string country : {"Peru", "Chad", "Mali", "Iran", "Cuba", "Laos", "Togo"}) {
    write("Text.", R"({"name": "City", "country": ")" + country + R"(", "size": 1})");
  }
  EXPECT_EQ(draft_after("Text.", R"({"name": "City)", 0.7), R"(", "country": ")");
}

TEST_F(Drafts, HoldNothingThatTheSchemaForbids) {
  const std::string_view start = R"({"name": "a", "country": "b", "size": 12)";
  EXPECT_THAT(draft_after("It is 123", start, 0), StartsWith("3"));
  speculator = {};
  EXPECT_THAT(draft_after("It is 12 miles", start, 0), Not(StartsWith(" miles")));
}

}  // namespace
}  // namespace ferrule::model
