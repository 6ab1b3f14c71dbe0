#include "model/decode/json_position.h"

#include <nlohmann/json.hpp>

#include "schema/document.h"
#include "support/white_space.h"

namespace ferrule::model {

void JsonPosition::advance(char byte) {
  if (is_in_quotes()) return advance_in_quotes(byte);
  if (support::white_space.find(byte) != std::string_view::npos) {
    if (phase_ == Phase::in_word) end_value();
  } else if (byte == '"') {
    string_.clear();
    const bool is_key = phase_ == Phase::first_key || phase_ == Phase::later_key;
    phase_ = is_key ? Phase::in_key : Phase::in_string;
  } else if (byte == '{' || byte == '[') {
    open_.push_back({.is_array = byte == '['});
    phase_ = byte == '[' ? Phase::first_item : Phase::first_key;
  } else if (open_.empty() || std::string_view("}]:,").find(byte) == std::string_view::npos) {
    phase_ = Phase::in_word;
  } else if (byte == ':') {
    open_.back().key = string_;
    phase_ = Phase::value;
  } else if (byte == ',') {
    ++open_.back().index;
    phase_ = is_in_array() ? Phase::value : Phase::later_key;
  } else {
    open_.pop_back();
    end_value();
  }
}

void JsonPosition::advance_in_quotes(char byte) {
  if (byte == '"' && !is_escaped_) {
    phase_ = is_in_string() ? Phase::after_value : Phase::colon;
  } else {
    string_ += byte;
  }
  is_escaped_ = byte == '\\' && !is_escaped_;
}

std::string JsonPosition::pointer() const {
  std::string pointer;
  for (const auto& [is_array, index, key] : open_) {
    schema::append_to_pointer(pointer, is_array ? std::to_string(index) : unescaped(key));
  }
  return pointer;
}

std::string unescaped(std::string_view content) {
  // The longest spelling of a character is two escapes of six bytes.
  for (int dropped = 0; dropped < 12 && !content.empty(); ++dropped, content.remove_suffix(1)) {
    const auto parsed = nlohmann::json::parse('"' + std::string(content) + '"', nullptr,
                                              /*allow_exceptions=*/false);
    if (parsed.is_string()) return parsed.get<std::string>();
  }
  return "";
}

}  // namespace ferrule::model
