#include <algorithm>
#include <nlohmann/json.hpp>
#include <set>
#include <utility>

#include "base/json_value.h"
#include "base/text.h"
#include "documents/readers.h"

namespace ferrule::documents {
namespace {

using Json = nlohmann::json;

constexpr int max_depth = 128;

/// A fault in one line.
class RowError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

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
      throw RowError("NaN and Infinity are not JSON: write null at byte " + std::to_string(byte));
    }
    // The library's message calls every line the first, and quotes a token of any length.
    const std::string_view message = error.what();
    const std::size_t start = message.find(" - ");
    const std::string_view reason =
        start == std::string_view::npos ? "a number is too large" : message.substr(start + 3);
    throw RowError("malformed JSON at byte " + std::to_string(byte) + ": " +
                   std::string(reason.substr(0, reason.find("; last read"))));
  }

 private:
  bool descend(int levels) {
    depth_ += levels;
    if (depth_ > max_depth)
      throw RowError("nested more than " + std::to_string(max_depth) + " deep");
    return true;
  }

  std::string_view line_;
  int depth_ = 0;
};

struct Members {
  std::vector<std::string> keys;
  /// JSON texts.
  std::vector<std::string> values;
};

Members parse_members(const Line& line) {
  if (line.too_long) throw RowError(std::string("the row is too long: ") + over_size_limit);
  // The parser would take a NUL for the end of the text.
  if (!base::is_utf8(line.text) || line.text.find('\0') != std::string::npos) {
    throw RowError("not UTF-8 text");
  }
  if (!base::trim(line.text).starts_with('{')) {
    throw RowError("not a JSON object: JSONL has one whole object on each line, in no array");
  }
  SyntaxCheck check(line.text);
  Json::sax_parse(line.text, &check);

  Members members;
  std::set<std::string> seen;
  std::vector<std::string> children = base::json_children(line.text);
  for (std::size_t i = 0; i < children.size(); i += 2) {
    members.keys.push_back(Json::parse(children[i]).get<std::string>());
    members.values.push_back(std::move(children[i + 1]));
    if (!seen.insert(members.keys.back()).second) {
      throw RowError("the key " + children[i] + " is repeated");
    }
  }
  return members;
}

std::optional<std::size_t> find_key(const Members& members, const std::string& name) {
  const std::vector<std::size_t> places = base::find_name(members.keys, name);
  if (places.size() > 1) throw RowError("more than one key could be " + base::json_string(name));
  return places.empty() ? std::nullopt : std::optional(places[0]);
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
      } catch (const RowError& error) {
        document.error = document.place + error.what();
      }
      return document;
    }
    return std::nullopt;
  }

 private:
  /// The text comes last, so that a row without one keeps its id and its other columns.
  void fill(Document& document, const Members& members) const {
    const auto& [keys, values] = members;
    const std::optional<std::size_t> id = find_key(members, names_.id.value_or("id"));
    const std::optional<std::size_t> text = find_key(members, names_.text);
    if (id && values[*id] != "null" && values[*id] != "\"\"") document.id = values[*id];
    for (std::size_t i = 0; i < keys.size(); ++i) {
      if (i != id && i != text) document.input.push_back({.name = keys[i], .json = values[i]});
    }

    if (!text) {
      throw RowError("no key " + base::json_string(names_.text) +
                     " holds the document; --text-column names another");
    }
    if (values[*text] == "null") throw RowError("the text is empty");
    if (!values[*text].starts_with('"')) throw RowError("the text is not a string");
    std::string decoded = Json::parse(values[*text]).get<std::string>();
    if (base::is_blank(decoded)) throw RowError("the text is empty");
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
