#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace ferrule::model {

/// Where the start of a JSON text stands. It checks nothing, since a matcher has.
class JsonPosition {
 public:
  void advance(char byte);

  /// Whether the next byte that is not white space starts a value, or closes an empty array.
  [[nodiscard]] bool awaits_value() const { return phase_ == Phase::value; }
  [[nodiscard]] bool is_in_array() const { return !open_.empty() && open_.back().is_array; }
  /// Keys do not count.
  [[nodiscard]] bool is_in_string() const { return phase_ == Phase::in_string; }
  /// The open or the latest string, as it is spelled between its quotes.
  [[nodiscard]] const std::string& string() const { return string_; }
  /// Of the value that is awaited, open or just ended.
  [[nodiscard]] std::string pointer() const;

 private:
  enum class Phase : std::uint8_t { value, key, in_key, in_string, other };

  struct Container {
    bool is_array = false;
    std::size_t index = 0;
    std::string key{};
  };

  void advance_in_quotes(char byte);

  std::vector<Container> open_;
  Phase phase_ = Phase::value;
  bool is_escaped_ = false;
  std::string string_;
};

/// The text that a JSON string's `content` stands for, less any half character at its end.
std::string unescaped(std::string_view content);

}  // namespace ferrule::model
