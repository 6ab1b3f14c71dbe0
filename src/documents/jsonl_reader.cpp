#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "base/json_value.h"
#include "base/text.h"
#include "documents/readers.h"

namespace ferrule::documents {
namespace {

using base::InputError;
using base::JsonValue;
using Json = nlohmann::json;

constexpr int max_depth = 128;

/// Checks a line's syntax and depth, and builds nothing.
class SyntaxCheck : public nlohmann::json_sax<Json> {
 public:
  explicit SyntaxCheck(std::string_view line) : line_(line) {}

  bool null() override { return true; }
  bool boolean(bool) override { return true; }
  bool number_integer(number_integer_t) override { return true; }
  bool number_unsigned(number_unsigned_t) override { return true; }
  bool number_float(number_float_t, const string_t&) override { return true; }
  bool string(string_t&) override { return true; }
  bool binary(binary_t&) override { return true; }
  bool key(string_t&) override { return true; }
  bool start_object(std::size_t) override { return descend(1); }
  bool end_object() override { return descend(-1); }
  bool start_array(std::size_t) override { return descend(1); }
  bool end_array() override { return descend(-1); }

  bool parse_error(std::size_t byte, const std::string&, const Json::exception& error) override {
    const std::string_view rest = line_.substr(std::min(byte - 1, line_.size()));
    if (rest.starts_with("NaN") || rest.starts_with("Infinity")) {
      throw InputError("NaN and Infinity are not JSON: write null at byte " + std::to_string(byte));
    }
    // The library's message calls every line the first, and quotes a token of any length.
    const std::string_view message = error.what();
    const std::size_t start = message.find(" - ");
    const std::string_view reason =
        start == std::string_view::npos ? "a number is too large" : message.substr(start + 3);
    throw InputError("malformed JSON at byte " + std::to_string(byte) + ": " +
                     std::string(reason.substr(0, reason.find("; last read"))));
  }

 private:
  bool descend(int levels) {
    depth_ += levels;
    if (depth_ > max_depth)
      throw InputError("nested more than " + std::to_string(max_depth) + " deep");
    return true;
  }

  std::string_view line_;
  int depth_ = 0;
};

std::vector<base::Member> parse_members(const Line& line) {
  if (line.too_long) throw InputError(std::string("the row is too long: ") + over_size_limit);
  // The parser would take a NUL for the end of the text.
  if (!base::is_utf8(line.text) || line.text.find('\0') != std::string::npos) {
    throw InputError("not UTF-8 text");
  }
  if (!base::trim(line.text).starts_with('{')) {
    throw InputError("not a JSON object: JSONL has one whole object on each line, in no array");
  }
  SyntaxCheck check(line.text);
  Json::sax_parse(line.text, &check);

  std::vector<base::Member> members = JsonValue::raw(line.text).members();
  std::set<std::string_view> seen;
  for (const auto& [key, value] : members) {
    if (!seen.insert(key).second)
      throw InputError("the key " + base::json_string(key) + " is repeated");
  }
  return members;
}

/// A blank, a comment, or the fence around rows that were copied from Markdown.
bool holds_no_row(std::string_view line) {
  line = base::trim(line);
  return line.empty() || line.starts_with('#') || line.starts_with("//") ||
         (line.starts_with("```") && line.find('{') == std::string_view::npos);
}

class JsonlReader : public Reader {
 public:
  JsonlReader(LineReader lines, ColumnNames names)
      : lines_(std::move(lines)), names_(std::move(names)) {}

  std::optional<Document> next() override {
    while (const std::optional<Line> line = lines_.next()) {
      if (holds_no_row(line->text) && !line->too_long) continue;
      Document document{.place = lines_.place(line->number)};
      try {
        fill(document, parse_members(*line));
      } catch (const InputError& error) {
        document.error = document.place + error.what();
      }
      return document;
    }
    return std::nullopt;
  }

 private:
  /// The text comes last, so that a row without one keeps its id and its other columns.
  void fill(Document& document, std::vector<base::Member> members) const {
    constexpr std::string_view refusal = "more than one key could be ";
    const JsonValue* id = base::find_member(members, names_.id.value_or("id"), refusal);
    const JsonValue* text = base::find_member(members, names_.text, refusal);
    if (id != nullptr && *id != "") document.id = *id;
    for (base::Member& member : members) {
      if (&member.value != id && &member.value != text) document.input.push_back(std::move(member));
    }

    if (text == nullptr) {
      throw InputError("no key " + base::json_string(names_.text) +
                       " holds the document; --text-column names another");
    }
    if (text->is_null()) throw InputError("the text is empty");
    if (!text->is(base::Json::Kind::string)) throw InputError("the text is not a string");
    std::string decoded = text->string();
    if (base::is_blank(decoded)) throw InputError("the text is empty");
    document.text = std::move(decoded);
  }

  LineReader lines_;
  ColumnNames names_;
};

}  // namespace

std::unique_ptr<Reader> read_jsonl(LineReader lines, const ColumnNames& names) {
  return std::make_unique<JsonlReader>(std::move(lines), names);
}

}  // namespace ferrule::documents
