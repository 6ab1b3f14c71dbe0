#include "model/decode/own_spelling.h"

#include <algorithm>
#include <array>

namespace ferrule::model {
namespace {

constexpr std::string_view digits = "0123456789";
/// Such as `-€ `.
constexpr std::size_t max_sign_bytes = 6;
constexpr auto separators = std::to_array<std::string_view>(
    {".", ",", "'", "’", " ", "\u00A0", "\u202F", "/", "-", "–", "e", "e-", "e+", "E", "E-", "E+"});

std::size_t end_of(std::string_view set, std::string_view text, std::size_t from) {
  return std::min(text.find_first_not_of(set, from), text.size());
}

bool is_sign_byte(char byte) {
  return static_cast<unsigned char>(byte) >= 0x80 ||
         std::string_view("-+.$ ").find(byte) != std::string_view::npos;
}

/// `110,120,130` is likelier three sizes than a hundred million.
bool looks_like_a_list(std::string_view numeral) {
  return numeral.find(',') == 3 && std::ranges::count(numeral, ',') > 1 &&
         numeral.find(",0") == std::string_view::npos &&
         numeral.find('.') == std::string_view::npos;
}

}  // namespace

OwnSpelling own_numeral(std::string_view ahead) {
  const std::size_t first = std::ranges::find_if_not(ahead, is_sign_byte) - ahead.begin();
  std::size_t end = end_of(digits, ahead, first);
  if (first > max_sign_bytes) return {};
  if (end == first) return {.text = {}, .is_open = end == ahead.size()};
  while (true) {
    const std::string_view rest = ahead.substr(end);
    const auto joins = [&](std::string_view separator) {
      return rest.starts_with(separator) &&
             rest.find_first_of(digits, separator.size()) == separator.size();
    };
    const auto* const separator = std::ranges::find_if(separators, joins);
    if (separator == separators.end()) {
      const auto may_join = [&](std::string_view next) { return next.starts_with(rest); };
      return {ahead.substr(0, end), std::ranges::any_of(separators, may_join)};
    }
    end = end_of(digits, ahead, end + separator->size());
  }
}

OwnSpelling own_item(std::string_view ahead, const values::TextNumbers& source) {
  OwnSpelling own = own_numeral(ahead);
  if (own.text.empty()) return own;
  const std::size_t first = own.text.find_first_of(digits);
  if (ahead.find(',') != std::string_view::npos) {
    const std::size_t end = own.text.size() + (ahead.substr(own.text.size()) == "," ? 1 : 0);
    own.is_open = own.is_open && source.spells_start(ahead.substr(first, end - first));
  }
  const auto is_one_number = [&](std::string_view numeral) {
    return source.spells(numeral) && !looks_like_a_list(numeral);
  };
  while (own.text.find(',') != std::string_view::npos && !is_one_number(own.text.substr(first))) {
    own.text = own.text.substr(0, own.text.rfind(','));
  }
  return own;
}

std::string_view own_unit(std::string_view ahead) {
  const std::size_t first = ahead.starts_with(' ') ? 1 : 0;
  const std::size_t end = std::min(ahead.find_first_of(" \t\r\n\",.]}", first), ahead.size());
  return end == first ? "" : ahead.substr(0, end);
}

OwnSpelling own_string(std::string_view ahead) {
  for (std::size_t at = 0; at < ahead.size(); at += ahead[at] == '\\' ? 2 : 1) {
    if (ahead[at] == '"' || static_cast<unsigned char>(ahead[at]) < ' ')
      return {ahead.substr(0, at)};
  }
  return {.text = ahead, .is_open = true};
}

}  // namespace ferrule::model
