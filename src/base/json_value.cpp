#include "base/json_value.h"

#include <nlohmann/json.hpp>

#include "base/text.h"

namespace ferrule::base {
namespace {

bool opens(std::string_view piece) { return piece == "{" || piece == "["; }
bool closes(std::string_view piece) { return piece == "}" || piece == "]"; }

/// Visits each whole string, and each byte outside strings that is not white space.
void for_each_piece(std::string_view json, const auto& visit) {
  for (std::size_t start = 0, end = 1; start < json.size(); start = end++) {
    if (json[start] == '"') {
      while (end < json.size() && json[end] != '"') end += json[end] == '\\' ? 2 : 1;
      ++end;
    }
    const std::string_view piece = json.substr(start, end - start);
    if (!is_blank(piece)) visit(piece);
  }
}

}  // namespace

std::string json_string(std::string_view text) {
  return nlohmann::json(replace_invalid_utf8(text)).dump();
}

std::string json_array(const std::vector<std::string>& items) {
  std::string json = "[";
  for (const std::string& item : items) json.append(json.size() > 1 ? "," : "").append(item);
  return json + "]";
}

std::string json_object(const std::vector<Column>& members) {
  std::string json = "{";
  for (const auto& [name, value] : members) {
    json.append(json.size() > 1 ? "," : "").append(json_string(name)).append(":").append(value);
  }
  return json + "}";
}

std::string on_one_line(std::string_view json) {
  std::string line;
  for_each_piece(json, [&](std::string_view piece) { line += piece; });
  return line;
}

std::string indented(std::string_view json) {
  std::string text;
  std::size_t depth = 0;
  std::string_view last;
  for_each_piece(json, [&](std::string_view piece) {
    if (closes(piece)) --depth;
    if (last == "," || opens(last) != closes(piece)) text.append("\n").append(2 * depth, ' ');
    text.append(piece).append(piece == ":" ? " " : "");
    if (opens(piece)) ++depth;
    last = piece;
  });
  return text;
}

std::vector<std::string> json_children(std::string_view json) {
  std::vector<std::string> children(1);
  std::size_t depth = 0;
  for_each_piece(json, [&](std::string_view piece) {
    if (closes(piece)) --depth;
    if (depth == 1 && (piece == "," || piece == ":")) {
      children.emplace_back();
    } else if (depth > 0) {
      children.back() += piece;
    }
    if (opens(piece)) ++depth;
  });
  if (children.back().empty()) children.pop_back();
  return children;
}

}  // namespace ferrule::base
