#pragma once

#include <charconv>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "support/white_space.h"

namespace ferrule::base {

bool is_utf8(std::string_view text);

/// `text` with U+FFFD in place of the bytes that are not UTF-8.
std::string replace_invalid_utf8(std::string_view text);

std::string_view without_byte_order_mark(std::string_view text);

/// `text` is UTF-8.
std::size_t count_code_points(std::string_view text);

using support::trim;

inline bool is_blank(std::string_view text) { return trim(text).empty(); }

/// `text` without any ASCII white space.
std::string without_white_space(std::string_view text);

/// One more piece than there are separators.
std::vector<std::string_view> split(std::string_view text, char separator);

std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// Empty unless all of `text` is a decimal number that the type can hold.
template <typename Number>
std::optional<Number> parse_number(std::string_view text) {
  Number number{};
  const char* end = text.data() + text.size();
  const auto read = std::from_chars(text.data(), text.data() + text.size(), number);
  return read.ec == std::errc() && read.ptr == end ? std::optional(number) : std::nullopt;
}

/// Only ASCII letters change.
std::string lower_case(std::string_view text);

/// `cityServed` and `city_served` give "city served".
std::string key_in_words(std::string_view key);

/// Equality that ignores ASCII letter case and white space at the ends.
bool same_name(std::string_view a, std::string_view b);

/// The place of `wanted` in `names` or, if there is none, that of the `same_name`. If there are
/// several, throws InputError with `refusal` and the name.
std::optional<std::size_t> find_name(const std::vector<std::string>& names, std::string_view wanted,
                                     std::string_view refusal);

}  // namespace ferrule::base
