#pragma once

#include <algorithm>
#include <string_view>

namespace ferrule::support {

inline constexpr std::string_view white_space = " \t\n\v\f\r";

inline std::string_view trim_end(std::string_view text) {
  return text.substr(0, text.find_last_not_of(white_space) + 1);
}

inline std::string_view trim(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of(white_space), text.size()));
  return trim_end(text);
}

}  // namespace ferrule::support
