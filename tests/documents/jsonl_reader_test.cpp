#include "documents/files.h"

namespace ferrule::documents {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::StartsWith;

class JsonlReader : public FilesTest {
 protected:
  static auto jsonl(std::string_view content, const ColumnNames& names = {}) {
    return read_as("t.jsonl", content, names);
  }
};

TEST_F(JsonlReader, PassesIdsAndOtherKeysOnExactly) {
  EXPECT_THAT(
      jsonl(R"({"id": 123456789012345678901, "text": "caf\u00e9\n", "z": {"b": 1.10, "a": [-0]}})"),
      ElementsAre("123456789012345678901 café\n {\"z\":{\"b\":1.10,\"a\":[-0]}}"));
}

TEST_F(JsonlReader, ReadsAFileAsPeopleSaveIt) {
  EXPECT_THAT(jsonl("\xEF\xBB\xBF{\"ID\":\"a\",\"Text\":\"lamp\"}\r\n \r\n"
                    "{\"id\":null,\"text\":\"stool\"}"),
              ElementsAre("\"a\" lamp", "2 stool"));
}

TEST_F(JsonlReader, TakesOtherKeysByName) {
  EXPECT_THAT(jsonl(R"({"id":1,"sku":"k9","body":"lamp"})", {.text = "body", .id = "sku"}),
              ElementsAre(R"("k9" lamp {"id":1})"));
}

TEST_F(JsonlReader, ABadLineDoesNotStopTheOthers) {
  const std::pair<std::string, const char*> cases[] = {
      {R"({"text": "lamp",})", "malformed JSON at byte 17: unexpected '}'"},
      {R"({"text": "lamp"} {"text": "desk"})", "malformed JSON"},
      {R"({"text": "\ud800"})", "malformed JSON"},
      {R"({"text": "lamp", "n": 1e999})", "a number is too large"},
      {R"([{"text": "lamp"}])", "not a JSON object"},
      {R"({"text": "lamp", "t\u0065xt": "desk"})", "is repeated"},
      {R"({"Text": "lamp", "TEXT": "desk"})", "more than one key"},
      {R"({"body": "lamp"})", "--text-column"},
      {"{}", "no key \"text\""},
      {R"({"text": 5})", "not a string"},
      {R"({"text": null})", "the text is empty"},
      {R"({"text": " \n"})", "the text is empty"},
      {"{\"text\": \"caf\xE9\"}", "not UTF-8"},
      {std::string(R"({"text": "lamp"})") + '\0' + "x", "not UTF-8"},
      {R"({"text": "lamp", "a":)" + std::string(100'000, '['), "nested more than 128"},
      {R"({"text": ")" + std::string(max_document_bytes, 'x') + "\"}", "16 MiB"},
  };
  for (const auto& [line, reason] : cases) {
    EXPECT_THAT(jsonl(line + "\n{\"text\":\"stool\"}\n"),
                ElementsAre(testing::AllOf(StartsWith("1 ! t.jsonl, line 1: "), HasSubstr(reason)),
                            "2 stool"));
  }
}

TEST_F(JsonlReader, ARowWithoutTextKeepsItsIdAndColumns) {
  EXPECT_THAT(jsonl(R"({"id":"a","text":"","n":1})"),
              ElementsAre(R"("a" ! t.jsonl, line 1: the text is empty {"n":1})"));
}

TEST_F(JsonlReader, SkipsCommentsAndMarkdownFences) {
  EXPECT_THAT(read_as("t.jsonl", "```jsonl\n# stock\n{\"text\":\"lamp\"}\n // end\n```\n"),
              ElementsAre("1 lamp"));
}

TEST_F(JsonlReader, NamesTheNumbersThatJsonLacks) {
  for (const std::string number : {"NaN", "Infinity", "-Infinity"}) {
    EXPECT_THAT(read_as("t.jsonl", R"({"text":"lamp","price":)" + number + "}"),
                ElementsAre(testing::HasSubstr("line 1: NaN and Infinity are not JSON")));
  }
}

}  // namespace
}  // namespace ferrule::documents
