#include "json/recognizer.h"

#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "json/completion.h"

namespace ferrule::json {
namespace {

/// Tries every text of up to `depth` more pieces against another parser.
void expect_same_language(const Cursor& cursor, const std::string& text,
                          std::span<const std::string_view> pieces, int depth,
                          support::Arena& arena) {
  const std::string whole = text + complete(cursor, {}, arena).value().text;
  ASSERT_TRUE(nlohmann::json::accept(whole)) << whole;
  ASSERT_EQ(is_complete(cursor, arena), nlohmann::json::accept(text)) << text;
  for (const std::string_view piece : depth > 0 ? pieces : pieces.first(0)) {
    const support::Arena::Scope scope(arena);
    const std::string longer = text + std::string(piece);
    Cursor next = cursor;
    if (advance(next, piece, arena)) {
      expect_same_language(next, longer, pieces, depth - 1, arena);
    } else {
      ASSERT_FALSE(nlohmann::json::accept(longer) || nlohmann::json::accept(longer + '"'))
          << longer;
    }
  }
}

void expect_same_language(const std::string& text, std::initializer_list<std::string_view> pieces,
                          int depth) {
  const auto graph = schema::compile("true", {});
  support::Arena arena;
  Cursor cursor = start(*graph->root, arena);
  ASSERT_TRUE(advance(cursor, text, arena));
  expect_same_language(cursor, text, pieces, depth, arena);
}

TEST(Recognizer, StructureIsThatOfJson) {
  expect_same_language("", {"[", "]", "{", "}", ",", ":", "\"a\"", "1", "null"}, 7);
}

TEST(Recognizer, NumbersAreThoseOfJson) {
  expect_same_language("", {"-", "+", "0", "1", ".", "e", "E"}, 4);
}

TEST(Recognizer, StringsAreValidUtf8) {
  expect_same_language("\"",
                       {"a", "\n", "\x7F", "\x80", "\x9F", "\xA0", "\xBF", "\xC1", "\xC2", "\xE0",
                        "\xED", "\xF0", "\xF4", "\xF5", "\x8F", "\x90"},
                       4);
}

TEST(Recognizer, SurrogateEscapesComeInPairs) {
  expect_same_language("\"", {"\\u", "d7", "D8", "db", "dc", "df", "e0", "\\n", "\\x"}, 6);
}

}  // namespace
}  // namespace ferrule::json
