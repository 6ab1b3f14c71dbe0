#include "model/decode/endings.h"

#include <algorithm>
#include <string_view>
#include <utility>
#include <vector>

#include "model/decode/sampler.h"

namespace ferrule::model {
namespace {

constexpr std::string_view digits = "0123456789";
constexpr std::string_view punctuation = ",}]";
constexpr std::string_view after_a_number = ",}] \t\n\r";

bool starts_with_one_of(std::string_view bytes, std::string_view set) {
  return bytes.find_first_of(set) == 0;
}

/// Returns false, and changes nothing, if no token would be left.
bool narrow(std::span<MaskWord> mask, const auto& keeps) {
  std::vector<MaskWord> kept(mask.size());
  for (TokenId token = 0; std::cmp_less(token, mask.size() * 32); ++token) {
    if (allows(mask, token) && keeps(token)) kept[token >> 5] |= MaskWord{1} << (token & 31);
  }
  if (std::ranges::all_of(kept, [](MaskWord word) { return word == 0; })) return false;
  std::ranges::copy(kept, mask.begin());
  return true;
}

/// A string would allow some other character, or its closing quote.
bool is_in_a_number(std::span<const MaskWord> mask, const Vocabulary& vocabulary) {
  for (TokenId token = 0; std::cmp_less(token, vocabulary.size()); ++token) {
    if (!allows(mask, token) || vocabulary.is_stop(token)) continue;
    const std::string_view bytes = vocabulary.bytes(token);
    if (!starts_with_one_of(bytes, "0123456789.eE") && !starts_with_one_of(bytes, after_a_number))
      return false;
  }
  return true;
}

}  // namespace

void keep_number_ending(const Vocabulary& vocabulary, std::span<MaskWord> mask) {
  narrow(mask, [&](TokenId token) {
    return vocabulary.is_stop(token) || starts_with_one_of(vocabulary.bytes(token), after_a_number);
  });
}

void keep_same_ending(TokenId previous, TokenId refused, const Vocabulary& vocabulary,
                      std::span<MaskWord> mask) {
  const std::string_view before = vocabulary.bytes(previous);
  const std::string_view bytes = vocabulary.bytes(refused);
  // Nothing follows a whole value, but many vocabularies join its last bracket to a line break.
  const std::string_view closing = bytes.substr(0, bytes.find_last_not_of(" \t\n\r") + 1);
  const auto is_closing = [&](TokenId token) { return vocabulary.bytes(token) == closing; };
  if (closing != bytes && (closing.ends_with('}') || closing.ends_with(']')) &&
      narrow(mask, is_closing))
    return;
  const bool follows_a_digit = !before.empty() && before.back() >= '0' && before.back() <= '9';
  if (follows_a_digit &&
      (starts_with_one_of(bytes, punctuation) ||
       (!starts_with_one_of(bytes, digits) && is_in_a_number(mask, vocabulary)))) {
    return keep_number_ending(vocabulary, mask);
  }
  const std::size_t quote = bytes.find('"');
  if (quote != std::string_view::npos && starts_with_one_of(bytes.substr(quote + 1), punctuation)) {
    const std::string_view ending = bytes.substr(0, quote + 1);
    narrow(mask, [&](TokenId token) { return vocabulary.bytes(token).starts_with(ending); });
  }
}

}  // namespace ferrule::model
