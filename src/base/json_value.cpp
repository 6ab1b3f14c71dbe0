#include "base/json_value.h"

#include <algorithm>
#include <array>
#include <nlohmann/json.hpp>
#include <utility>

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

/// The items of an array, or the keys and values in turn of an object.
std::vector<JsonValue> children_of(std::string_view json) {
  std::vector<JsonValue> children;
  std::string child;
  std::size_t depth = 0;
  for_each_piece(json, [&](std::string_view piece) {
    if (closes(piece)) --depth;
    if (depth > 1 || (depth == 1 && piece != "," && piece != ":")) {
      child += piece;
    } else if (!child.empty()) {
      children.push_back(JsonValue::raw(std::exchange(child, "")));
    }
    if (opens(piece)) ++depth;
  });
  return children;
}

[[noreturn]] void fail(std::string_view json, const std::string& wanted) {
  throw JsonError(replace_invalid_utf8(json.substr(0, 80)) + " is not " + wanted);
}

}  // namespace

std::string json_string(std::string_view text) {
  return nlohmann::json(replace_invalid_utf8(text)).dump();
}

bool is_json(std::string_view text) { return nlohmann::json::accept(text); }

std::string on_one_line(std::string_view json) {
  std::string line;
  for_each_piece(json, [&](std::string_view piece) { line += piece; });
  return line;
}

std::string indented(std::string_view json, std::size_t step) {
  std::string text;
  std::size_t depth = 0;
  std::string_view last;
  for_each_piece(json, [&](std::string_view piece) {
    if (closes(piece)) --depth;
    if (last == "," || opens(last) != closes(piece)) text.append("\n").append(step * depth, ' ');
    text.append(piece).append(piece == ":" ? " " : "");
    if (opens(piece)) ++depth;
    last = piece;
  });
  return text;
}

JsonValue::JsonValue(double number) : text_(nlohmann::json(number).dump()) {}

JsonValue::JsonValue(const std::vector<Member>& members) : text_("{}") {
  for (const auto& [name, value] : members) add(name, value);
}

JsonValue::JsonValue(std::initializer_list<Member> members)
    : JsonValue(std::vector<Member>(members)) {}

JsonValue::JsonValue(const Json& value, const std::map<const Json*, JsonValue>& changes) {
  if (const auto change = changes.find(&value); change != changes.end()) {
    *this = change->second;
  } else if (value.is(Json::Kind::object)) {
    text_ = "{}";
    for (const Json* member : value.children) add(member->key, JsonValue(*member, changes));
  } else if (value.is(Json::Kind::array)) {
    *this = array(value.children, [&](const Json* item) { return JsonValue(*item, changes); });
  } else {
    text_ = spaced_json(value);
  }
}

JsonValue JsonValue::parse(std::string_view json) {
  // The parser would take a NUL for the end of the text.
  if (json.find('\0') != std::string_view::npos || !is_json(json)) fail(json, "JSON");
  return compact(without_byte_order_mark(json));
}

JsonValue JsonValue::raw(std::string json) {
  JsonValue value;
  value.text_ = std::move(json);
  return value;
}

void JsonValue::append(std::string_view label, const JsonValue& child) {
  const char closer = trim(text_).back();
  text_.erase(text_.rfind(closer));
  text_.append(trim(text_).size() > 1 ? "," : "").append(label).append(child.text_) += closer;
}

void JsonValue::push(const JsonValue& item) { append("", item); }

void JsonValue::add(std::string_view name, const JsonValue& value) {
  append(json_string(name) + ":", value);
}

void JsonValue::update(const JsonValue& other) {
  std::vector<Member> all = members();
  for (Member& member : other.members()) {
    const auto known = std::ranges::find(all, member.name, &Member::name);
    (known != all.end() ? *known : all.emplace_back()) = std::move(member);
  }
  *this = all;
}

JsonValue JsonValue::without(std::initializer_list<std::string_view> names) const {
  std::vector<Member> kept = members();
  std::erase_if(kept, [&](const Member& m) { return std::ranges::count(names, m.name) > 0; });
  return kept;
}

bool JsonValue::is(Json::Kind kind) const {
  // What a value of each kind may start with, in the order of the kinds.
  constexpr auto starts =
      std::to_array<std::string_view>({"n", "tf", "-0123456789", "\"", "[", "{"});
  return trim(text_).find_first_of(starts[static_cast<std::size_t>(kind)]) == 0;
}

std::string JsonValue::string() const {
  if (!is(Json::Kind::string)) fail(text_, "a string");
  if (text_.find('\\') != std::string::npos) return nlohmann::json::parse(text_);
  const std::string_view quoted = trim(text_);
  return std::string(quoted.substr(1, quoted.size() - 2));
}

double JsonValue::number() const {
  if (!is(Json::Kind::number)) fail(text_, "a number");
  return nlohmann::json::parse(text_);
}

std::vector<JsonValue> JsonValue::items() const {
  return children_of(is(Json::Kind::array) ? std::string_view(text_) : "");
}

std::vector<Member> JsonValue::members() const {
  if (!is(Json::Kind::object)) return {};
  std::vector<JsonValue> children = children_of(text_);
  std::vector<Member> all;
  for (std::size_t i = 0; i < children.size(); i += 2) {
    all.push_back({children[i].string(), std::move(children[i + 1])});
  }
  return all;
}

JsonValue JsonValue::operator[](std::string_view name) const {
  std::vector<Member> all = members();
  const auto found = std::ranges::find(all, name, &Member::name);
  return found != all.end() ? std::move(found->value) : nullptr;
}

const JsonValue* find_member(const std::vector<Member>& members, std::string_view wanted,
                             std::string_view refusal) {
  std::vector<std::string> names(members.size());
  std::ranges::transform(members, names.begin(), &Member::name);
  const std::optional<std::size_t> place = find_name(names, wanted, refusal);
  return place ? &members[*place].value : nullptr;
}

}  // namespace ferrule::base
