#include "documents/values/numerals.h"

#include <algorithm>
#include <string_view>

namespace ferrule::values {
namespace {

bool is_grouped(const Tokens& tokens, std::size_t first, std::size_t end, std::string_view mark) {
  std::string_view separator;
  bool in_threes = tokens[first].text.size() <= 3;
  bool as_in_india = tokens[first].text.size() <= 2;
  for (std::size_t i = first + 1; i < end; ++i) {
    if (!tokens[i].is_digits()) continue;
    const std::string_view before =
        tokens[i - 1].is_digits() ? std::string_view(" ") : tokens[i - 1].text;
    if (before == mark || (!separator.empty() && before != separator)) return false;
    separator = before;
    in_threes &= tokens[i].text.size() == 3;
    as_in_india &= separator == "," && tokens[i].text.size() == (i + 1 == end ? 3U : 2U);
  }
  return (in_threes || as_in_india) && !tokens[first].text.starts_with('0');
}

std::optional<std::string> read_with_mark(const Tokens& tokens, std::size_t first, std::size_t end,
                                          std::string_view mark) {
  const bool has_fraction = end - first >= 2 && tokens[end - 2].is(mark);
  const std::size_t whole_end = has_fraction ? end - 2 : end;
  if (whole_end > first + 1 &&
      (!tokens[first].is_digits() || !is_grouped(tokens, first, whole_end, mark))) {
    return std::nullopt;
  }
  std::string json = "0";
  for (std::size_t i = first; i < whole_end; ++i) {
    if (tokens[i].is_digits()) json += tokens[i].text;
  }
  json.erase(0, std::min(json.find_first_not_of('0'), json.size() - 1));
  if (has_fraction) json.append(".").append(tokens[end - 1].text);
  return json;
}

bool take_currency(Cursor& cursor) {
  const Token& sign = (*cursor.tokens)[cursor.at + 1];
  const bool has_country = cursor.next().is(CharKind::letter) && cursor.next().text.size() <= 2 &&
                           sign.is("$") && sign.is_attached();
  if (has_country) ++cursor.at;
  return cursor.take(CharKind::currency) ||
         cursor.take({"usd", "eur", "gbp", "chf", "jpy", "cny", "inr", "cad", "aud", "sek", "nok",
                      "dkk", "pln", "kr", "zł", "元", "円"});
}

}  // namespace

std::vector<std::string> NumberReadings::likely() const {
  std::vector<std::string> all;
  if (with_point) all.push_back(*with_point);
  // Nobody means twelve by 12,000.
  if (with_comma && with_comma != with_point && !(with_point && with_comma->ends_with(".000")))
    all.push_back(*with_comma);
  return all;
}

bool starts_numeral(const Tokens& tokens, std::size_t at) {
  if (tokens[at].is_digits()) return true;
  if (!tokens[at + 1].is_digits() || !tokens[at + 1].is_attached() || !tokens[at].is(".")) {
    return false;
  }
  const Token& before = tokens[at - 1];
  return !tokens[at].is_attached() || before.is(CharKind::currency) ||
         before.is_any({"-", "+", "(", "=", "<", ">"});
}

std::size_t end_of_numeral(const Tokens& tokens, std::size_t first) {
  std::size_t end = first + (tokens[first].is_digits() ? 1 : 2);
  while (tokens.joins_digits(end, {".", ",", "'"})) end += 2;
  return end;
}

std::size_t end_of_spaced_numeral(const Tokens& tokens, std::size_t first) {
  const Token& lead = tokens[first];
  const bool may_be_group =
      lead.is_digits() && lead.text.size() <= 3 && !lead.text.starts_with('0');
  std::size_t end = first + 1;
  while (may_be_group) {
    const std::size_t group = end + (tokens.joins_digits(end, {"，"}) ? 1 : 0);
    const Token& digits = tokens[group];
    if (!digits.is_digits() || digits.text.size() != 3 || digits.gap == Gap::wide) break;
    end = group + 1;
  }
  return end_of_numeral(tokens, end - 1);
}

NumberReadings read_numeral(const Tokens& tokens, std::size_t first, std::size_t end) {
  return {read_with_mark(tokens, first, end, "."), read_with_mark(tokens, first, end, ",")};
}

NumberReadings read_number(std::string_view text) {
  const Tokens tokens(text);
  Cursor cursor{&tokens, 0};
  take_currency(cursor);
  const bool is_bracketed = cursor.take({"("});
  bool is_negative = is_bracketed || cursor.take({"-"});
  if (!is_negative) cursor.take({"+"});
  take_currency(cursor);
  const std::size_t first = cursor.at;
  if (!starts_numeral(tokens, first)) return {};
  const std::size_t end = end_of_spaced_numeral(tokens, first);
  const std::optional<Reading<int>> exponent = read_exponent(tokens, end);
  cursor.at = exponent ? exponent->end : end;
  // Ledgers put the sign last.
  if (!is_negative) is_negative = cursor.take_attached({"-"});
  take_currency(cursor);
  if (is_bracketed && !cursor.take({")"})) return {};
  take_currency(cursor);
  if (cursor.at != tokens.size()) return {};
  NumberReadings number = read_numeral(tokens, first, end);
  for (std::optional<std::string>* json : {&number.with_point, &number.with_comma}) {
    if (*json && is_negative) (*json)->insert(0, "-");
    if (*json && exponent) (*json)->append("e").append(std::to_string(exponent->value));
  }
  return number;
}

std::optional<Reading<int>> read_exponent(const Tokens& tokens, std::size_t at) {
  Cursor cursor{&tokens, at};
  if (!cursor.take_attached({"e"})) return std::nullopt;
  const bool is_negative = cursor.take_attached({"-"});
  if (!is_negative) cursor.take_attached({"+"});
  if (!cursor.next().is_attached()) return std::nullopt;
  const std::optional<int> power = cursor.take_digits(1, 3);
  if (!power) return std::nullopt;
  return Reading<int>{is_negative ? -*power : *power, cursor.at};
}

}  // namespace ferrule::values
