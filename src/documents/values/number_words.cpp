// A phrase is a stack of parts, each worth less than the last digit of the one below, so that their
// sum is their digits in a row. A scale such as "thousand" multiplies the parts that are less than
// itself.

#include "documents/values/number_words.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "documents/values/numerals.h"

namespace ferrule::values {
namespace {

using schema::Decimal;

/// Enough for 999 trillion in full.
constexpr int max_words = 32;

enum class Role : std::uint8_t { cardinal, ordinal, scale };

struct Word {
  Role role;
  /// For a scale, the power of ten.
  int value;
};

const Word* find_word(const Token& token) {
  static const auto words = [] {
    std::unordered_map<std::string_view, Word> all;
    const auto count = [&](Role role, int value, int step, Choices names) {
      for (const std::string_view name : names) {
        all.emplace(name, Word{role, std::exchange(value, value + step)});
      }
    };
    count(Role::cardinal, 0, 1,
          {"zero",     "one",     "two",     "three",     "four",     "five",    "six",
           "seven",    "eight",   "nine",    "ten",       "eleven",   "twelve",  "thirteen",
           "fourteen", "fifteen", "sixteen", "seventeen", "eighteen", "nineteen"});
    count(Role::cardinal, 20, 10,
          {"twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"});
    count(Role::ordinal, 1, 1,
          {"first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth",
           "tenth", "eleventh", "twelfth", "thirteenth", "fourteenth", "fifteenth", "sixteenth",
           "seventeenth", "eighteenth", "nineteenth"});
    count(Role::ordinal, 20, 10,
          {"twentieth", "thirtieth", "fortieth", "fiftieth", "sixtieth", "seventieth", "eightieth",
           "ninetieth"});
    count(Role::cardinal, 0, 1, {"零", "一", "二", "三", "四", "五", "六", "七", "八", "九"});
    count(Role::cardinal, 2, 0, {"两", "兩"});
    count(Role::scale, 1, 1, {"十", "hundred", "thousand", "万", "lakh", "million", "crore", "亿"});
    count(Role::scale, 2, 1, {"百", "千", "萬", "lakhs", "millions", "crores", "億", "billion"});
    count(Role::scale, 6, 0, {"mn", "mln", "mio", "millionen", "millones", "milioni", "miljoen"});
    count(Role::scale, 9, 0, {"bn", "mrd", "milliard", "milliards", "milliarde", "milliarden"});
    count(Role::scale, 12, 0, {"trillion", "兆"});
    count(Role::scale, 4, 4, {"만", "억"});
    return all;
  }();
  if (!token.is(CharKind::letter) && !token.is(CharKind::unspaced)) return nullptr;
  const auto found = words.find(token.text);
  return found == words.end() ? nullptr : &found->second;
}

bool is_scale(const Word* word) { return word != nullptr && word->role == Role::scale; }

Decimal decimal(int value) { return {false, std::to_string(value), 0}; }

/// Empty if their digits overlap.
std::optional<Decimal> sum_of(const std::vector<Decimal>& parts, std::size_t first) {
  Decimal sum = parts[first];
  for (std::size_t i = first + 1; i < parts.size(); ++i) {
    const int zeros = sum.exponent() - parts[i].magnitude();
    if (zeros < 0 || sum.is_zero() || parts[i].is_zero()) return std::nullopt;
    sum = {false, sum.digits() + std::string(zeros, '0') + parts[i].digits(), parts[i].exponent()};
  }
  return sum;
}

void apply_scale(std::vector<Decimal>& parts, int power) {
  std::size_t first = parts.size() - 1;
  while (first > 0 && parts[first - 1].magnitude() <= power) --first;
  parts[first] = sum_of(parts, first)->shifted(power);
  parts.resize(first + 1);
}

/// The term at `at` that may follow `last`, in a phrase that began in digits or in words.
std::optional<Amount> read_term(const Tokens& tokens, std::size_t at, const Word* last,
                                bool in_digits) {
  if (in_digits) {
    const bool goes_on = is_scale(last) && tokens[at - 1].is(CharKind::unspaced) &&
                         tokens[at].is_digits() && tokens[at].is_attached();
    if (!goes_on) return std::nullopt;
    const std::size_t end = end_of_numeral(tokens, at);
    const std::optional<std::string> json = read_numeral(tokens, at, end).with_point;
    return json ? std::optional(Amount{Decimal::parse(*json), end}) : std::nullopt;
  }
  const Word* word = find_word(tokens[at]);
  if (word == nullptr || last == nullptr) return std::nullopt;
  if (!is_scale(last) && last->value < 20) return std::nullopt;
  return Amount{decimal(word->value), at + 1};
}

/// Reads on from a phrase's first term, which is the word `last` if it is one.
Amount read_phrase(const Tokens& tokens, Amount read, const Word* last, bool in_digits) {
  std::vector<Decimal> parts{read.value};
  // "Between one hundred and two hundred" shows its fault only at the second scale.
  Amount at_last_scale = read;
  for (int i = 0; i < max_words && (last == nullptr || last->role != Role::ordinal); ++i) {
    Cursor cursor{&tokens, read.end};
    const bool is_joined = is_scale(last) && cursor.take({"and", "零"});
    if (!is_joined && tokens[cursor.at + 1].is_attached()) cursor.take_attached({"-"});
    const Word* word = find_word(cursor.next());
    std::size_t end = cursor.at + 1;
    if (is_scale(word)) {
      const bool repeats = is_scale(last) && last->value >= word->value;
      if (is_joined || repeats || (in_digits && word->value == 1)) break;
      apply_scale(parts, word->value);
    } else if (const std::optional<Amount> term = read_term(tokens, cursor.at, last, in_digits)) {
      parts.push_back(term->value);
      end = term->end;
    } else {
      break;
    }
    const std::optional<Decimal> sum = sum_of(parts, 0);
    if (!sum) return is_scale(word) ? at_last_scale : read;
    read = {*sum, end};
    if (is_scale(word)) at_last_scale = read;
    last = word;
  }
  return read;
}

}  // namespace

std::optional<Amount> read_number_words(const Tokens& tokens, std::size_t at) {
  Cursor cursor{&tokens, at};
  const bool is_half = cursor.take_in_turn({"half", "a"});
  if (is_half || cursor.take({"a"}) || cursor.next().is("十")) {
    if (!is_scale(find_word(cursor.next()))) return std::nullopt;
    const Decimal lead = is_half ? decimal(5).shifted(-1) : decimal(1);
    return read_phrase(tokens, {lead, cursor.at}, nullptr, false);
  }
  const Word* word = find_word(tokens[at]);
  if (word == nullptr || is_scale(word)) return std::nullopt;
  return read_phrase(tokens, {decimal(word->value), at + 1}, word, false);
}

std::vector<Amount> with_scale(const Tokens& tokens, const Amount& numeral) {
  const Token& next = tokens[numeral.end];
  if (next.is_attached() && next.is_any({"k", "m", "b"})) {
    const int power = next.is("k") ? 3 : next.is("m") ? 6 : 9;
    return {numeral, {numeral.value.shifted(power), numeral.end + 1}};
  }
  const Amount scaled = read_phrase(tokens, numeral, nullptr, true);
  // These also begin units, such as 千克 for a kilogram.
  const bool may_be_unit = scaled.end == numeral.end + 1 && next.is_any({"百", "千", "兆"});
  return may_be_unit ? std::vector{numeral, scaled} : std::vector{scaled};
}

}  // namespace ferrule::values
