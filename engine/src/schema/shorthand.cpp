// Expands the shorthand to JSON Schema. The output is assembled as text, so that numbers and the
// order of keys stay as they were written.
//
//   union  = (single "?"?) separated by "|"
//   single = "{" (key ":" union ("(" words ")")?) separated by "," "}" | "[" union "]"
//          | "(" union ")" | number "-" number | name | JSON scalar
//
// Much broken JSON fits this grammar: {type: "object"} would be an object with one constant. So
// the parser also notes which of the two languages the text is written in, and a text counts as
// shorthand only if it has a form that JSON lacks and no key used as a JSON Schema keyword.

#include "ferrule/shorthand.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <optional>
#include <set>
#include <vector>

#include "schema/decimal.h"
#include "support/utf8.h"

namespace ferrule {
namespace {

using namespace std::string_view_literals;
using Json = nlohmann::json;

// Each level is up to four in the JSON Schema, which has a limit of its own.
constexpr int max_depth = 32;

constexpr std::array scalar_types = {"string"sv, "number"sv, "integer"sv, "boolean"sv};
constexpr std::array other_types = {"object"sv, "array"sv, "null"sv};
constexpr std::array formats = {"date"sv,     "time"sv, "date-time"sv, "duration"sv, "email"sv,
                                "hostname"sv, "ipv4"sv, "ipv6"sv,      "uri"sv,      "uuid"sv};
constexpr std::array curly_quotes = {"“"sv, "”"sv, "„"sv, "‘"sv};
constexpr std::array keywords = {
    "$schema"sv,  "$ref"sv,    "$defs"sv,     "type"sv,      "enum"sv,
    "const"sv,    "anyOf"sv,   "allOf"sv,     "oneOf"sv,     "properties"sv,
    "required"sv, "items"sv,   "minItems"sv,  "maxItems"sv,  "additionalProperties"sv,
    "minimum"sv,  "maximum"sv, "minLength"sv, "maxLength"sv, "multipleOf"sv,
    "pattern"sv,  "format"sv,  "x-verbatim"sv};

bool contains(const auto& names, std::string_view name) {
  return std::ranges::find(names, name) != names.end();
}

std::string join(const auto& parts, std::string_view separator = ",") {
  std::string joined;
  for (const auto& part : parts) joined.append(joined.empty() ? "" : separator).append(part);
  return joined;
}

std::string quote(std::string_view name) { return '"' + std::string(name) + '"'; }

bool is_digit(char c) { return c >= '0' && c <= '9'; }

bool is_name_byte(char c) {
  return is_digit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_' || c == '-' ||
         c == '$' || static_cast<unsigned char>(c) >= 0x80;
}

std::string place(std::string_view text, std::size_t offset) {
  const std::string_view before = text.substr(0, offset);
  const std::string_view line = before.substr(before.rfind('\n') + 1);
  const auto characters = std::ssize(line) - std::ranges::count_if(line, support::is_continuation);
  return "line " + std::to_string(std::ranges::count(before, '\n') + 1) + ", column " +
         std::to_string(characters + 1);
}

struct Alternative {
  /// The name of a JSON type; empty for a constant.
  std::string type{};
  /// The keywords beside `type`, each after a comma; or the constant's JSON text.
  std::string text{};

  bool operator==(const Alternative&) const = default;
};

using Union = std::vector<Alternative>;

std::string to_json_schema(const Union& alternatives) {
  std::vector<std::string> constants;
  std::set<std::string_view> seen;
  Union typed;
  for (const Alternative& alternative : alternatives) {
    if (!alternative.type.empty()) {
      typed.push_back(alternative);
    } else if (seen.insert(alternative.text).second) {
      constants.push_back(alternative.text);
    }
  }
  const bool only_null = constants.size() == 1 && constants[0] == "null";
  if (typed.size() == 1 && only_null) {
    return R"({"type":[)" + quote(typed[0].type) + R"(,"null"])" + typed[0].text + "}";
  }
  std::vector<std::string> arms;
  for (const auto& [type, text] : typed) arms.push_back(R"({"type":)" + quote(type) + text + "}");
  if (only_null) {
    arms.emplace_back(R"({"type":"null"})");
  } else if (constants.size() == 1) {
    arms.push_back(R"({"const":)" + constants[0] + "}");
  } else if (!constants.empty()) {
    arms.push_back(R"({"enum":[)" + join(constants) + "]}");
  }
  return arms.size() == 1 ? arms[0] : R"({"anyOf":[)" + join(arms) + "]}";
}

class Parser {
 public:
  explicit Parser(std::string_view text) : text_(text) {}

  std::string parse() {
    const Union root = parse_union(0);
    if (next() != text_.size()) fail(at_, "expected the end of the schema");
    return to_json_schema(root);
  }

  [[nodiscard]] bool parsed_as_shorthand() const { return has_own_form_ && !has_keyword_; }

  /// After a failure: whether the text up to it is more like shorthand than like JSON.
  [[nodiscard]] bool failed_as_shorthand() const {
    return !has_keyword_ && (has_own_form_ || has_bare_key_ || !has_object_);
  }

 private:
  [[noreturn]] void fail(std::size_t offset, const std::string& reason) const {
    throw SchemaError("malformed shorthand at " + place(text_, offset) + ": " + reason);
  }

  /// Skips white space, and returns the offset of what follows.
  std::size_t next() {
    return at_ = std::min(text_.find_first_not_of(" \t\r\n", at_), text_.size());
  }

  char peek() { return next() < text_.size() ? text_[at_] : '\0'; }

  bool take(char c) {
    if (peek() != c) return false;
    ++at_;
    return true;
  }

  void expect(char c, const std::string& reason) {
    if (!take(c)) fail(at_, reason);
  }

  Union parse_union(int depth) {
    if (depth > max_depth) fail(next(), "more than " + std::to_string(max_depth) + " levels deep");
    Union alternatives;
    while (true) {
      for (Alternative& one : parse_single(depth)) alternatives.push_back(std::move(one));
      if (take('?')) {
        has_own_form_ = true;
        alternatives.push_back({.text = "null"});
      }
      if (!take('|')) return alternatives;
      has_own_form_ = true;
    }
  }

  Union parse_single(int depth) {
    if (take('{')) return {parse_object(depth)};
    if (take('[')) {
      const std::string items = to_json_schema(parse_union(depth + 1));
      expect(']', "expected ']': a list has one type, as in [string] or [\"a\" | \"b\"]");
      return {{.type = "array", .text = R"(,"items":)" + items}};
    }
    if (take('(')) {
      Union inner = parse_union(depth + 1);
      expect(')', "expected ')'");
      return inner;
    }
    if (peek() == '"') return {parse_quoted()};
    if (peek() == '-' || is_digit(peek())) return {parse_number_or_range()};
    return {parse_name()};
  }

  Alternative parse_object(int depth) {
    std::vector<std::string> keys;
    std::vector<std::string> properties;
    std::set<std::string> seen;
    has_object_ = true;
    do {
      if (peek() == '}' && !keys.empty()) break;
      const std::size_t start = next();
      const bool quoted = peek() == '"';
      const std::string key = parse_key();
      if (!seen.insert(key).second) fail(start, "the key " + key + " is repeated");
      const std::string name = key.substr(1, key.size() - 2);
      has_keyword_ |= quoted && contains(keywords, name);
      if (peek() == '?') fail(at_, "'?' goes after the type, as in " + name + ": string?");
      expect(':', "expected ':' after the key");
      keys.push_back(key);
      std::string schema = to_json_schema(parse_value_of(name, depth));
      if (peek() == '(')
        schema.insert(schema.size() - 1, R"(,"description":)" + parse_description());
      properties.push_back(key + ":" + schema);
    } while (take(','));
    expect('}', "expected ',' or '}'");
    return {.type = "object",
            .text = R"(,"properties":{)" + join(properties) + R"(},"required":[)" + join(keys) +
                    R"(],"additionalProperties":false)"};
  }

  Union parse_value_of(std::string_view key, int depth) {
    const std::size_t start = next();
    Union value = parse_union(depth + 1);
    if (!value[0].type.empty() || value.size() > 2) return value;
    if (value.size() == 2 && value[1] != Alternative{.text = "null"}) return value;

    const std::string& constant = value[0].text;
    const std::string name = constant[0] == '"' ? constant.substr(1, constant.size() - 2) : "";
    // `type: "cat"` tags an object, but `type: "array"` and `minimum: 0` are JSON Schema.
    has_keyword_ |= key == "type" ? contains(scalar_types, name) || contains(other_types, name)
                                  : contains(keywords, key);
    if (contains(scalar_types, name)) {
      fail(start, "write the type without quotes: " + constant + " would allow only that word");
    }
    return value;
  }

  /// Returns the words between two parentheses as a JSON string. They may hold further pairs.
  std::string parse_description() {
    const std::size_t start = at_++;
    std::string words;
    for (int open = 1;; words += text_[at_++]) {
      const std::size_t space = at_;
      if (next() == text_.size()) fail(start, "the description is never closed with ')'");
      open += text_[at_] == '(' ? 1 : text_[at_] == ')' ? -1 : 0;
      if (open == 0) break;
      if (at_ > space && !words.empty()) words += ' ';
    }
    ++at_;
    has_own_form_ = true;
    try {
      return Json(words).dump();
    } catch (const Json::type_error&) {
      fail(start, "the description is not UTF-8");
    }
  }

  /// Returns the key as a JSON string.
  std::string parse_key() {
    if (peek() == '"') return parse_string();
    const std::size_t start = at_;
    const std::string_view name = scan_name();
    if (name.empty()) fail(start, "expected a key, bare or in double quotes");
    has_bare_key_ = true;
    if (std::ranges::any_of(curly_quotes, [&](auto quote) { return name.starts_with(quote); })) {
      fail(start, "the key is in curly quotes: use straight ones, or none");
    }
    if (!Json::accept(quote(name))) fail(start, "the key is not UTF-8");
    return quote(name);
  }

  /// Returns the string with the fewest escapes, so that equal strings have equal texts.
  std::string parse_string() {
    const std::size_t start = at_++;
    while (at_ < text_.size() && text_[at_] != '"') at_ += text_[at_] == '\\' ? 2 : 1;
    if (at_++ >= text_.size()) fail(start, "the string is never closed");
    const Json value = Json::parse(text_.substr(start, at_ - start), nullptr, false);
    if (value.is_discarded()) fail(start, "the string has a line break or a bad escape or byte");
    return value.dump();
  }

  Alternative parse_quoted() {
    const std::size_t start = at_;
    const std::string text = parse_string();
    if (text == R"("[freetext]")") {
      has_own_form_ = true;
      return {.type = "string"};
    }
    if (text.starts_with("\"[") && text.ends_with("]\"")) {
      fail(start, "the only placeholder is \"[freetext]\"");
    }
    return {.text = text};
  }

  Alternative parse_number_or_range() {
    const std::size_t start = at_;
    const std::string low = parse_number();
    if (!take('-')) return {.text = low};
    has_own_form_ = true;
    const std::string high = parse_number();
    if (schema::Decimal::parse(low) > schema::Decimal::parse(high)) {
      fail(start, "no number satisfies this range: write " + high + "-" + low);
    }
    const bool whole = (low + high).find_first_of(".eE") == std::string::npos;
    return {.type = whole ? "integer" : "number",
            .text = R"(,"minimum":)" + low + R"(,"maximum":)" + high};
  }

  std::string parse_number() {
    const std::size_t start = next();
    for (; at_ < text_.size(); ++at_) {
      const char c = text_[at_];
      const bool takes_sign = at_ == start || text_[at_ - 1] == 'e' || text_[at_ - 1] == 'E';
      const bool belongs =
          c == '-' || c == '+' ? takes_sign : is_digit(c) || c == '.' || c == 'e' || c == 'E';
      if (!belongs) break;
    }
    std::string number(text_.substr(start, at_ - start));
    if (!Json::accept(number)) fail(start, "expected a number or a range, as in 1-150 or -0.5-0.5");
    return number;
  }

  std::string_view scan_name() {
    const std::size_t start = at_;
    while (at_ < text_.size() && is_name_byte(text_[at_])) ++at_;
    return text_.substr(start, at_ - start);
  }

  Alternative parse_name() {
    const std::size_t start = at_;
    const std::string name(scan_name());
    if (name == "true" || name == "false" || name == "null") return {.text = name};
    if (name == "verbatim") {
      has_own_form_ = true;
      return {.type = "string", .text = R"(,"minLength":1,"x-verbatim":true)"};
    }
    if (!contains(scalar_types, name) && !contains(formats, name)) {
      if (!has_object_ && peek() == ':') {
        fail(start, "fields need braces, as in {name: string}; YAML needs converting to JSON");
      }
      fail(start, "expected a type (" + join(scalar_types, ", ") + ", verbatim, " +
                      join(formats, ", ") + "), a range, a \"constant\", [type] or {key: type}");
    }
    has_own_form_ = true;
    if (contains(scalar_types, name)) return {.type = name};
    return {.type = "string", .text = R"(,"format":)" + quote(name)};
  }

  std::string_view text_;
  std::size_t at_ = 0;
  bool has_own_form_ = false;
  bool has_keyword_ = false;
  bool has_object_ = false;
  bool has_bare_key_ = false;
};

/// Says where and why `text` is not JSON.
std::optional<std::string> json_syntax_error(std::string_view text) {
  try {
    const Json parsed = Json::parse(text);
  } catch (const Json::parse_error& error) {
    // The library's message repeats the place, in bytes, and quotes a token of any length.
    std::string reason = error.what();
    reason.erase(0, reason.find(" - ") + 3);
    reason = reason.substr(0, reason.find("; last read"));
    return "malformed JSON at " + place(text, error.byte - 1) + ": " + reason;
  } catch (const Json::out_of_range&) {
    // A number beyond a double is still JSON, and the schema's compiler judges it.
    return std::nullopt;
  }
  return std::nullopt;
}

}  // namespace

SchemaText read_schema_text(std::string_view text) {
  if (text.starts_with("\xEF\xBB\xBF")) text.remove_prefix(3);
  if (text.find_first_not_of(" \t\r\n") == std::string_view::npos) {
    throw SchemaError("the schema is empty");
  }
  const std::optional<std::string> json_error = json_syntax_error(text);
  if (!json_error) return {.json = std::string(text)};

  const std::string_view start = text.substr(text.find_first_not_of(" \t\r\n"));
  if (start.find_first_of("/#`") == 0 || start.starts_with("---")) {
    throw SchemaError(*json_error + ". A schema has no comments, code fences or YAML");
  }

  Parser parser(text);
  try {
    std::string json = parser.parse();
    if (parser.parsed_as_shorthand()) return {.json = std::move(json), .from_shorthand = true};
  } catch (const SchemaError&) {
    if (parser.failed_as_shorthand()) throw;
    throw SchemaError(*json_error);
  }
  throw SchemaError(*json_error +
                    ". If you meant the shorthand, leave the quotes off keys and types, as in "
                    "{name: string}");
}

}  // namespace ferrule
