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
  enum class Phase : std::uint8_t {
    value,
    first_item,
    first_key,
    later_key,
    in_key,
    colon,
    in_string,
    in_word,  ///< A number, a boolean or null.
    after_value,
  };

  void advance(char byte);
  /// Ends the open string or word, with no byte.
  void end_value() { phase_ = Phase::after_value; }

  [[nodiscard]] Phase phase() const { return phase_; }
  /// Whether the next byte that is not white space starts a value, or closes an empty array.
  [[nodiscard]] bool awaits_value() const {
    return phase_ == Phase::value || phase_ == Phase::first_item;
  }
  /// How many objects and arrays are open.
  [[nodiscard]] std::size_t depth() const { return open_.size(); }
  [[nodiscard]] bool is_in_array() const { return !open_.empty() && open_.back().is_array; }
  /// Keys do not count.
  [[nodiscard]] bool is_in_string() const { return phase_ == Phase::in_string; }
  [[nodiscard]] bool is_in_quotes() const { return is_in_string() || phase_ == Phase::in_key; }
  [[nodiscard]] bool is_escaped() const { return is_escaped_; }
  /// The open or the latest string or key, as it is spelled between its quotes.
  [[nodiscard]] const std::string& string() const { return string_; }
  /// Of the value that is awaited, open or just ended.
  [[nodiscard]] std::string pointer() const;

 private:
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
