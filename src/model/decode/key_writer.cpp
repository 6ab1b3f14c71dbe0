// The schema's shape proposes each piece of structure and a matcher of its own vets it, so the
// result is valid under any schema. Where the schema's shape cannot tell (unions, undeclared keys,
// the length of an array), the model chooses under the mask.
//
// A choice that ends a value is tokenized again together with the structure that follows, so that
// the model reads `",` as the one token that it knows.

#include "model/decode/key_writer.h"

#include <algorithm>
#include <utility>

#include "schema/spelling.h"

namespace ferrule::model {
namespace {

using Phase = JsonPosition::Phase;

constexpr std::string_view word_bytes = "0123456789+-.Eaeflnrstu";
/// Bounds one turn in a schema whose objects hold nothing but more objects.
constexpr std::size_t max_turn_bytes = 4096;

bool is_word_byte(char byte) { return word_bytes.find(byte) != std::string_view::npos; }

std::string_view opener_of(const base::Expectation& value) {
  if (value.is_nullable || value.shape == base::Shape::other) return "";
  if (value.shape == base::Shape::string) return "\"";
  return value.shape == base::Shape::object ? "{" : "[";
}

}  // namespace

KeyWriter::KeyWriter(base::Schema schema, Matcher matcher, Tokenizer tokenizer)
    : schema_(std::move(schema)),
      matcher_(std::move(matcher)),
      tokenizer_(std::move(tokenizer)),
      position_{.expected = schema_.shape().root()} {}

void KeyWriter::advance(Position& position, char byte) const {
  auto& [json, open, expected, last_byte] = position;
  last_byte = byte;
  json.advance(byte);
  if (json.is_in_quotes()) return;
  if (byte == '{' || byte == '[') {
    Container container{.expected = expected};
    // Writing every key of a recursive schema would never end.
    const auto is_same = [&](const Container& outer) {
      return container.expected.repeats(outer.expected);
    };
    if (std::ranges::any_of(open, is_same)) container.expected.keys.clear();
    open.push_back(std::move(container));
  } else if (byte == '}' || byte == ']') {
    open.pop_back();
  } else if (byte == ':') {
    Container& object = open.back();
    const std::vector<std::string_view>& keys = object.expected.keys;
    const auto key = std::ranges::find(keys, '"' + json.string() + '"', schema::quoted);
    expected =
        key == keys.end() ? base::Expectation{} : schema_.shape().member(object.expected, *key);
    if (key != keys.end()) object.next_key = key - keys.begin() + 1;
  }
  if (json.is_in_array() && json.awaits_value())
    expected = schema_.shape().item(open.back().expected);
}

bool KeyWriter::try_accept(Matcher& matcher, std::string_view text) const {
  const std::vector<TokenId> tokens = tokenizer_.encode_exactly(text);
  Matcher trial = matcher.fork();
  const auto accept = [&](TokenId token) { return trial.accept(token); };
  if (tokens.empty() || !std::ranges::all_of(tokens, accept)) return text.empty();
  matcher = std::move(trial);
  return true;
}

/// Empty where the model chooses. `matcher` accepts the piece.
std::string KeyWriter::next_piece(const Position& position, Matcher& matcher) const {
  if (position.json.phase() == Phase::value) {
    const std::string_view opener = opener_of(position.expected);
    const std::string piece = std::string(position.last_byte == ' ' ? "" : " ").append(opener);
    return !opener.empty() && try_accept(matcher, piece) ? piece : "";
  }
  const bool is_first = position.json.phase() == Phase::first_key;
  if (position.open.empty() || (!is_first && position.json.phase() != Phase::after_value))
    return "";
  const Container& object = position.open.back();
  if (position.json.is_in_array() || object.expected.keys.empty()) return "";
  for (const std::string_view key : std::span(object.expected.keys).subspan(object.next_key)) {
    std::string piece = (is_first ? "" : ", ") + schema::quoted(key) + ":";
    if (try_accept(matcher, piece)) return piece;
  }
  return try_accept(matcher, "}") ? "}" : "";
}

/// `position` follows `kept`, which is the model's own text.
std::vector<TokenId> KeyWriter::write_after(std::string_view kept, Position position,
                                            bool must_add) {
  Matcher matcher = matcher_.fork();
  if (!try_accept(matcher, kept)) return {};
  std::string text(kept);
  while (text.size() < max_turn_bytes) {
    const std::string piece = next_piece(position, matcher);
    if (piece.empty()) break;
    for (const char byte : piece) advance(position, byte);
    text += piece;
  }
  std::vector<TokenId> tokens = tokenizer_.encode_exactly(text);
  if (tokens.empty() || (must_add && text == kept)) return {};
  matcher_ = std::move(matcher);
  position_ = std::move(position);
  return tokens;
}

std::vector<TokenId> KeyWriter::open() { return write_after("", position_, /*must_add=*/true); }

std::vector<TokenId> KeyWriter::end_value(TokenId favourite) {
  const bool is_string = position_.json.phase() == Phase::in_string && !position_.json.is_escaped();
  if (!is_string && position_.json.phase() != Phase::in_word) return {};
  const Vocabulary& vocabulary = tokenizer_.vocabulary();
  const std::string_view bytes = vocabulary.is_stop(favourite) ? "\n" : vocabulary.bytes(favourite);
  const std::size_t end =
      is_string ? bytes.find_first_of("\"\n\r") : bytes.find_first_not_of(word_bytes);
  if (end == std::string_view::npos || bytes.substr(0, end).ends_with('\\')) return {};
  Position position = position_;
  position.json.end_value();
  return write_after(std::string(bytes.substr(0, end)) + (is_string ? "\"" : ""),
                     std::move(position), /*must_add=*/!is_string);
}

std::vector<TokenId> KeyWriter::replace(TokenId chosen) {
  const Vocabulary& vocabulary = tokenizer_.vocabulary();
  const std::string_view bytes = vocabulary.is_stop(chosen) ? "" : vocabulary.bytes(chosen);
  Position position = position_;
  for (std::size_t kept = 0; kept <= bytes.size(); ++kept) {
    if (position.json.phase() == Phase::in_word && kept < bytes.size() &&
        !is_word_byte(bytes[kept])) {
      position.json.end_value();
    }
    if (position.json.phase() != Phase::in_string && position.json.phase() != Phase::in_word) {
      std::vector<TokenId> tokens = write_after(bytes.substr(0, kept), position, /*must_add=*/true);
      if (!tokens.empty()) return tokens;
    }
    if (kept < bytes.size()) advance(position, bytes[kept]);
  }
  accept(chosen);
  return {};
}

void KeyWriter::accept(TokenId token) {
  const Vocabulary& vocabulary = tokenizer_.vocabulary();
  matcher_.accept(token);
  if (vocabulary.is_stop(token)) return;
  for (const char byte : vocabulary.bytes(token)) advance(position_, byte);
}

}  // namespace ferrule::model
