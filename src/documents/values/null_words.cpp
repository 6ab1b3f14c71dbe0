#include "documents/values/null_words.h"

#include <algorithm>
#include <array>
#include <string>

#include "base/text.h"

namespace ferrule::values {
namespace {

constexpr auto null_words = std::to_array<std::string_view>({"null",
                                                             "none",
                                                             "nil",
                                                             "nan",
                                                             "undefined",
                                                             "n/a",
                                                             "n.a",
                                                             "na",
                                                             "unknown",
                                                             "unspecified",
                                                             "unavailable",
                                                             "missing",
                                                             "no data",
                                                             "no information",
                                                             "not applicable",
                                                             "not available",
                                                             "not found",
                                                             "not given",
                                                             "not known",
                                                             "not listed",
                                                             "not mentioned",
                                                             "not provided",
                                                             "not specified",
                                                             "not stated",
                                                             "unbekannt",
                                                             "keine angabe",
                                                             "inconnu",
                                                             "desconocido"});

std::string bare(std::string_view text) {
  constexpr std::string_view wrapping = " .()[]<>";
  text.remove_prefix(std::min(text.find_first_not_of(wrapping), text.size()));
  std::string word = base::lower_case(text.substr(0, text.find_last_not_of(wrapping) + 1));
  std::ranges::replace(word, '_', ' ');
  return word;
}

}  // namespace

bool is_null_word(std::string_view text) {
  return std::ranges::find(null_words, bare(text)) != null_words.end();
}

bool starts_null_word(std::string_view text) {
  const std::string start = bare(text);
  return std::ranges::any_of(null_words,
                             [&](std::string_view word) { return word.starts_with(start); });
}

}  // namespace ferrule::values
