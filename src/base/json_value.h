#pragma once

// JSON is laid out as text, never parsed into values, so that numbers and key order stay exact.

#include <string>
#include <string_view>
#include <vector>

namespace ferrule::base {

struct Column {
  std::string name;
  /// JSON text on one line, so that numbers stay exact.
  std::string json;

  bool operator==(const Column&) const = default;
};

/// Bytes that are not UTF-8 become U+FFFD.
std::string json_string(std::string_view text);

/// `items` are JSON texts.
std::string json_array(const std::vector<std::string>& items);

std::string json_object(const std::vector<Column>& members);

/// A valid JSON text without white space between its tokens.
std::string on_one_line(std::string_view json);

/// A valid JSON text with a member or an item on each line.
std::string indented(std::string_view json);

/// The items of a valid JSON array, or the keys and values in turn of an object, each on one line.
std::vector<std::string> json_children(std::string_view json);

}  // namespace ferrule::base
