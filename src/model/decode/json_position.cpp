#include "model/decode/json_position.h"

#include <nlohmann/json.hpp>

#include "schema/document.h"
#include "support/white_space.h"

namespace ferrule::model {

void JsonPosition::advance(char byte) {
  if (phase_ == Phase::in_key || phase_ == Phase::in_string) return advance_in_quotes(byte);
  if (support::white_space.find(byte) != std::string_view::npos) return;
  const bool is_key = phase_ == Phase::key;
  phase_ = Phase::other;
  if (byte == '"') {
    string_.clear();
    phase_ = is_key ? Phase::in_key : Phase::in_string;
  } else if (byte == '{' || byte == '[') {
    open_.push_back({.is_array = byte == '['});
    phase_ = byte == '[' ? Phase::value : Phase::key;
  } else if (open_.empty()) {
    return;
  } else if (byte == '}' || byte == ']') {
    open_.pop_back();
  } else if (byte == ':') {
    open_.back().key = string_;
    phase_ = Phase::value;
  } else if (byte == ',') {
    ++open_.back().index;
    phase_ = is_in_array() ? Phase::value : Phase::key;
  }
}

void JsonPosition::advance_in_quotes(char byte) {
  if (byte == '"' && !is_escaped_) {
    phase_ = Phase::other;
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
