#include "base/text.h"

#include <utf8.h>

#include "base/errors.h"
#include "base/json_value.h"

namespace ferrule::base {

bool is_utf8(std::string_view text) { return utf8::is_valid(text.begin(), text.end()); }

std::string replace_invalid_utf8(std::string_view text) { return utf8::replace_invalid(text); }

std::string_view without_byte_order_mark(std::string_view text) {
  return text.substr(utf8::starts_with_bom(text) ? 3 : 0);
}

std::size_t count_code_points(std::string_view text) {
  return utf8::unchecked::distance(text.begin(), text.end());
}

std::string without_white_space(std::string_view text) {
  std::string dense(text);
  std::erase_if(dense, [](char byte) { return is_blank({&byte, 1}); });
  return dense;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> pieces;
  while (true) {
    pieces.push_back(text.substr(0, text.find(separator)));
    if (pieces.back().size() == text.size()) return pieces;
    text.remove_prefix(pieces.back().size() + 1);
  }
}

std::string replace_all(std::string_view text, std::string_view from, std::string_view to) {
  std::string replaced;
  for (std::size_t at = text.find(from); at != std::string_view::npos; at = text.find(from)) {
    replaced.append(text.substr(0, at)).append(to);
    text.remove_prefix(at + from.size());
  }
  return replaced.append(text);
}

std::string lower_case(std::string_view text) {
  std::string lower(text);
  for (char& c : lower) c = c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
  return lower;
}

std::string key_in_words(std::string_view key) {
  const auto is_upper = [&](std::size_t i) { return key[i] >= 'A' && key[i] <= 'Z'; };
  const auto is_lower = [&](std::size_t i) {
    return i < key.size() && key[i] >= 'a' && key[i] <= 'z';
  };
  std::string words;
  for (std::size_t i = 0; i < key.size(); ++i) {
    if (i > 0 && is_upper(i) && is_lower(i - 1)) words += ' ';
    // An abbreviation keeps its capitals.
    const bool starts_word = is_upper(i) && is_lower(i + 1);
    words += key[i] == '_' ? ' ' : starts_word ? static_cast<char>(key[i] - 'A' + 'a') : key[i];
  }
  return words;
}

bool same_name(std::string_view a, std::string_view b) {
  return lower_case(trim(a)) == lower_case(trim(b));
}

std::optional<std::size_t> find_name(const std::vector<std::string>& names, std::string_view wanted,
                                     std::string_view refusal) {
  std::vector<std::size_t> exact;
  std::vector<std::size_t> alike;
  for (std::size_t i = 0; i < names.size(); ++i) {
    if (same_name(names[i], wanted)) (names[i] == wanted ? exact : alike).push_back(i);
  }
  const std::vector<std::size_t>& places = exact.empty() ? alike : exact;
  if (places.size() > 1) throw InputError(std::string(refusal) + json_string(wanted));
  return places.empty() ? std::nullopt : std::optional(places[0]);
}

}  // namespace ferrule::base
