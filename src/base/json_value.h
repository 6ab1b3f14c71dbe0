#pragma once

#include <concepts>
#include <functional>
#include <initializer_list>
#include <map>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "base/json_tree.h"

namespace ferrule::base {

/// A text that is not JSON, or a value of another kind than was asked for.
class JsonError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// With its quotes. Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);

bool is_json(std::string_view text);

/// A valid JSON text without white space between its tokens.
std::string on_one_line(std::string_view json);

/// A valid JSON text with a member or an item on each line.
std::string indented(std::string_view json, std::size_t step = 2);

struct Member;

/// A JSON value that is held as its text, so that numbers, escapes and the order of keys stay
/// exactly as they were given, and no depth makes it recurse.
///
///     JsonValue row{{"id", 7}, {"tags", JsonValue::array({"a", "b"})}};
///     row.add("total", JsonValue::parse("12.50"));
///     row["tags"].items().size();  // 2
///     row.text();                  // {"id":7,"tags":["a","b"],"total":12.50}
///
/// Each look inside scans the text once. For many, take its `members`, `items` or `tree`.
class JsonValue {
 public:
  JsonValue() = default;
  JsonValue(std::nullptr_t) {}
  /// A string. For JSON text, use `parse` or `raw`.
  JsonValue(const std::convertible_to<std::string_view> auto& string)
      : text_(json_string(string)) {}
  JsonValue(double number);
  template <std::integral Whole>
  JsonValue(Whole whole) : text_(std::to_string(whole)) {
    if constexpr (std::same_as<Whole, bool>) text_ = whole ? "true" : "false";
  }
  template <typename Value>
  JsonValue(const std::optional<Value>& value) : JsonValue(value ? JsonValue(*value) : nullptr) {}
  template <typename Item>
  JsonValue(const std::vector<Item>& items) : JsonValue(array(items)) {}
  JsonValue(const std::vector<Member>& members);
  JsonValue(std::initializer_list<Member> members);
  /// A part of a tree, with other values in place of those that `changes` has.
  JsonValue(const Json& value, const std::map<const Json*, JsonValue>& changes = {});

  /// Drops white space. Throws JsonError.
  static JsonValue parse(std::string_view json);
  /// For a text that is known to be JSON. It stays as it is.
  static JsonValue raw(std::string json);
  /// As `raw`, without white space.
  static JsonValue compact(std::string_view json) { return raw(on_one_line(json)); }

  static JsonValue object() { return raw("{}"); }
  template <typename Items = std::initializer_list<JsonValue>, typename ToJson = std::identity>
  static JsonValue array(const Items& items = {}, ToJson to_json = {}) {
    JsonValue list = raw("[]");
    for (const auto& item : items) list.push(std::invoke(to_json, item));
    return list;
  }

  /// For an array.
  void push(const JsonValue& item);
  /// For an object that lacks the name.
  void add(std::string_view name, const JsonValue& value);
  /// For objects. A member whose name is there takes that one's place.
  void update(const JsonValue& other);
  [[nodiscard]] JsonValue without(std::initializer_list<std::string_view> names) const;

  [[nodiscard]] const std::string& text() const { return text_; }
  /// Throws SchemaError, as `tree_of` does.
  [[nodiscard]] JsonTree tree() const { return tree_of(text_); }

  [[nodiscard]] bool is(Json::Kind kind) const;
  [[nodiscard]] bool is_null() const { return is(Json::Kind::null); }
  /// Both throw JsonError for another kind of value.
  [[nodiscard]] std::string string() const;
  [[nodiscard]] double number() const;
  /// Another kind of value has none.
  [[nodiscard]] std::vector<JsonValue> items() const;
  [[nodiscard]] std::vector<Member> members() const;
  /// Null if there is no such member.
  JsonValue operator[](std::string_view name) const;

  /// By spelling.
  bool operator==(const JsonValue&) const = default;

 private:
  void append(std::string_view label, const JsonValue& child);

  std::string text_ = "null";
};

struct Member {
  std::string name;
  JsonValue value;
};

/// As `find_name`. Null if there is none.
const JsonValue* find_member(const std::vector<Member>& members, std::string_view wanted,
                             std::string_view refusal);

}  // namespace ferrule::base
