// These tests script the logits, to play a model that spells a value in its own way.

#include <gmock/gmock.h>

#include <random>

#include "base/validator.h"
#include "model/decode/reply_generator.h"
#include "model/models.h"

namespace ferrule::model {
namespace {

using testing::IsEmpty;

constexpr std::string_view number = R"({"type": ["number", "null"]})";
constexpr std::string_view integer = R"({"type": "integer"})";
constexpr std::string_view up_to_100 = R"({"type": "integer", "minimum": 1, "maximum": 100})";
constexpr std::string_view numbers = R"({"type": "array", "items": {"type": "number"}})";
constexpr std::string_view date = R"({"type": ["string", "null"], "format": "date"})";

/// One has a token for each digit and for each byte of `€`, and the other joins digits in threes.
const std::vector<Tokenizer>& tokenizers() {
  static const std::vector both{real_tokenizer("llama-spm"), real_tokenizer("llama-bpe")};
  return both;
}

struct Case {
  std::string_view schema;
  std::string own;
  std::string expected;
  std::string source{};
};

/// The model's first wish is `own`. Once that is refused, it follows `expected`.
Result play(const Case& value, const Tokenizer& tokenizer, Decoding decoding, bool is_last,
            std::optional<std::size_t> max_tokens = {}) {
  const std::string schema = R"({"type": "object", "properties": {"a": )" +
                             std::string(value.schema) +
                             (is_last ? R"(}, "required": ["a"]})"
                                      : R"(, "b": {"type": "boolean"}}, "required": ["a", "b"]})");
  const std::string end = is_last ? "}" : R"(, "b": true})";
  ReplyGenerator answer({.prompt = {.tokens = {100}},
                         .constraint = Constraint::json_schema(schema, tokenizer.vocabulary(),
                                                               {.style = Style::declared}),
                         .options = {.max_tokens = max_tokens},
                         .decoding = decoding,
                         .schema = base::Schema(std::string(schema)),
                         .source = value.source},
                        tokenizer, 100);
  while (!answer.is_finished()) {
    answer.advance(
        logits_following({R"({"a": )" + value.own + end, R"({"a": )" + value.expected + end},
                         answer.tokens().subspan(1), tokenizer));
  }
  Result result = answer.take_result();
  EXPECT_NO_THROW(
      static_cast<void>(base::Validator(schema, {}).spell(*base::tree_of(result.text))));
  if (!max_tokens) {
    EXPECT_EQ(result.text, R"({"a": )" + value.expected + end);
  }
  return result;
}

enum class Report : std::uint8_t { nothing, altered, shortened };

void expect(Report report, const std::vector<Case>& cases, const std::string& pointer = "/a") {
  const auto pointers = [&](Report kind) {
    return report == kind ? std::vector{pointer} : std::vector<std::string>{};
  };
  for (const Case& value : cases) {
    SCOPED_TRACE(value.own);
    for (const Result& result : {play(value, tokenizers()[0], Decoding::mask, true),
                                 play(value, tokenizers()[1], Decoding::mask, false),
                                 play(value, tokenizers()[0], Decoding::key_by_key, false)}) {
      EXPECT_EQ(result.altered, pointers(Report::altered));
      if (report != Report::altered) {
        EXPECT_EQ(result.bounds_reached, pointers(Report::shortened));
      }
      EXPECT_THAT(result.cut_short, IsEmpty());
    }
  }
}

TEST(Respeller, WritesTheNumberThatTheModelSpells) {
  expect(Report::nothing, {{number, "12,500", "12500"},
                           {number, "19,99", "19.99"},
                           {number, "-1.234,56", "-1234.56"},
                           {number, "3,200,000", "3200000"},
                           {number, "1'250.40", "1250.40"},
                           {number, "2 450,00 €", "2450.00"},
                           {number, "€12,99", "12.99"},
                           {number, "$1,234.50", "1234.50"},
                           {number, "1.5 million", "1500000"},
                           {number, ".5", "0.5"},
                           {number, "25.", "25"},
                           {number, "25euros", "25"},
                           {number, "2776m", "2776"},
                           {number, "250kcal", "250"},
                           {number, "1.5M", "1500000"},
                           {number, "418.20-", "-418.20"},
                           {number, "1e3", "1e3"},
                           {integer, "48.", "48"},
                           {integer, "007", "7"},
                           {integer, "12.00", "12"}});
}

TEST(Respeller, TakesTheQuotesOffWhatIsNoString) {
  expect(Report::nothing, {{number, "\"£9.50\"", "9.50", "It is £9.50."},
                           {number, "\"RM 9.00\"", "9.00", "It is RM 9.00."},
                           {number, "\"Rs -500\"", "-500", "It is Rs -500."},
                           {R"({"enum": ["None", "Basic", null]})", "\"none\"", "\"None\""},
                           {number, "\"12 kg\"", "12", "It is 12 kg."},
                           {number, "\"twelve\"", "12", "It is twelve."},
                           {number, "\"N/A\"", "null"},
                           {number, "\"1000 m\"", "null", "It is 34 m high."},
                           {integer, "\"1000 m\"", "1000"},
                           {R"({"type": ["boolean", "null"]})", "\"yes\"", "true"},
                           {R"({"enum": ["new", "used", null]})", "\"null\"", "null"},
                           {R"({"enum": ["new", "none", null]})", "\"none\"", "\"none\""},
                           {R"({"type": ["string", "null"]})", "10115", "\"10115\""},
                           {date, "\"unknown\"", "null"}});
}

TEST(Respeller, TheSourcesOtherNumbersSettleAReading) {
  expect(Report::nothing, {{number, "1,250", "1.250", "1,250 kg für 19,99 EUR"},
                           {number, "1,250", "1250", "1,250 kg for 19.99 USD"},
                           {number, "12.500", "12500", "12.500 EUR, und 19,99 Gebühr"},
                           {number, "12.500", "12.500", "12.500 kg. See notes 3,4."},
                           {number, "12,500", "12500", "12.500 EUR, und 19,99 Gebühr"}});
}

TEST(Respeller, ACommaSeparatesItemsUnlessTheSourceSpellsTheNumber) {
  expect(Report::nothing,
         {{numbers, "[12,500,7]", "[12,500,7]", "12, 500 and 7"},
          {numbers, "[12,500,7]", "[12,500,7]", "Scores: 12,500,7"},
          {numbers, "[110,120,130]", "[110,120,130]", "Sizes: 110,120,130"},
          {numbers, "[3,200,000]", "[3200000]", "It cost 3,200,000"},
          {numbers, "[12,500]", "[12,500]", "[12,500]"},
          {numbers, "[7,12,500]", "[7,12500]", "7 cars at 12,500"},
          {numbers, "[12,500,7]", "[12500,7]", "7 cars at 12,500"},
          {R"({"type": "array", "items": {"type": "integer"}})", "[1,2]", "[1,2]", "Rooms 1,2"}});
}

TEST(Respeller, WritesTheDateThatTheModelSpells) {
  expect(Report::nothing,
         {{date, "\"5 March 2024\"", "\"2024-03-05\""},
          {date, "\"March 5, 2024\"", "\"2024-03-05\""},
          {date, "\"25.03.24\"", "\"2024-03-25\""},
          {date, "\"05/03/2024\"", "\"2024-05-03\""},
          {date, "\"2024-03-05 14:30\"", "\"2024-03-05\""},
          {R"({"type": "string", "format": "time"})", "\"2:30 pm\"", "\"14:30:00Z\""}});
}

TEST(Respeller, ReportsAValueThatTheSchemaMakesIntoAnother) {
  constexpr std::string_view code = R"({"type": "string", "pattern": "^INV-[0-9]{3}$"})";
  expect(Report::altered,
         {{up_to_100, "250", "25"},
          {up_to_100, "-85", "85", "Total: -85"},
          {up_to_100, "1,200", "1"},
          {integer, "0.5", "0"},
          {R"({"type": "integer", "minimum": 100})", "48", "480"},
          {R"({"enum": [1000, 2000]})", "15", "1000", "Size 15"},
          {code, "\"INV-12345\"", "\"INV-123\"", "Invoice INV-12345."},
          {code, "\"INV-12\"", "\"INV-120\"", "Invoice INV-12."},
          {R"({"enum": ["New York", "Ohio"]})", "\"New Jersey\"", "\"New York\"", "In New Jersey."},
          {date, "\"2024-02-31\"", "\"2024-02-29\""}});
  expect(Report::altered,
         {{R"({"type": "array", "items": {"maximum": 100}})", "[1, 250]", "[1, 25]"}}, "/a/1");
}

TEST(Respeller, ReportsAValueThatLacksItsEnd) {
  expect(Report::shortened,
         {{number, "1/2", "1"},
          {integer, "555-1234", "555"},
          {R"({"type": "string", "pattern": "^[0-9]+$"})", "\"555 1234\"", "\"555\"", "555 1234"}});
}

TEST(Respeller, SteeringAModelThatInventsIsNoCut) {
  expect(Report::nothing,
         {{R"({"type": "integer", "minimum": 18, "maximum": 65})", "7", "36"},
          {R"({"enum": [1000, 2000]})", "15", "1000"},
          {R"({"enum": ["new", "used"]})", "\"second-hand\"", "\"used\"", "A second-hand lamp"},
          {R"({"enum": ["new", "used"]})", "\"used lamp\"", "\"used\"", "A used lamp"},
          {R"({"enum": ["bad", "bad luck", "good"]})", "\"bad light\"", "\"bad luck\"",
           "Bad luck: bad light"},
          {R"({"enum": ["like_new", "used"]})", "\"like new\"", "\"like_new\"", "It is like new"},
          {R"({"type": "string", "pattern": "^[A-Z]+$"})", "\"AB1\"", "\"AB\"", "Invent one."}});
}

TEST(Respeller, UnderEveryBudgetANumberIsRightOrReported) {
  for (std::size_t budget = 6; budget < 16; ++budget) {
    const Result result =
        play({integer, "3,200,000", "3200000"}, tokenizers()[0], Decoding::mask, true, budget);
    EXPECT_LE(result.tokens.size(), budget);
    EXPECT_TRUE(result.text.find("3200000") != std::string::npos || !result.cut_short.empty())
        << result.text;
  }
}

TEST(Respeller, RandomModelsStayValidAndWithinTheContext) {
  constexpr std::string_view schema = R"({"type": "array", "minItems": 3, "items": {"anyOf": [
    {"type": "number", "maximum": 500}, {"type": "null"}, {"type": "string", "format": "date"},
    {"properties": {"n": {"type": "integer"}}, "type": "object", "required": ["n"]}]}})";
  const Tokenizer& tokenizer = tokenizers()[0];
  std::vector<TokenId> liked;
  for (const char* text :
       {"0", "1", "2", "5", "9",    ",",   ".",  " ",  "\"", "-",        "/",   "€",
        "e", "]", "}", "{", "null", "\",", "\n", "\\", "'",  " million", "\xE2"})
    std::ranges::copy(tokenizer.encode_continuation(text), std::back_inserter(liked));
  const Constraint constraint = Constraint::json_schema(schema, tokenizer.vocabulary());
  const base::Validator validator(schema, {});
  std::mt19937 random(1);
  for (int round = 0; round < 200; ++round) {
    const std::size_t limit = 20 + random() % 60;
    ReplyGenerator answer(
        {.prompt = {.tokens = {100}},
         .constraint = constraint,
         .options = {.sampling = {.temperature = static_cast<float>(round % 2), .seed = 1}},
         .source = "1,2 and 1.250,5 on 1/2/2021"},
        tokenizer, limit);
    while (!answer.is_finished()) {
      ASSERT_LE(answer.tokens().size(), limit);
      std::vector<float> logits(tokenizer.vocabulary().size());
      for (const TokenId token : liked) logits[token] = static_cast<float>(20 + random() % 1000);
      answer.advance(logits);
    }
    const std::string text = answer.take_result().text;
    EXPECT_NO_THROW(static_cast<void>(validator.spell(*base::tree_of(text)))) << text;
  }
}

}  // namespace
}  // namespace ferrule::model
