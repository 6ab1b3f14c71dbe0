#include "documents/values/lone_number.h"

namespace ferrule::values {
namespace {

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

std::optional<std::string> read_number(std::string_view text, DecimalMark mark) {
  const Tokens tokens(text);
  Cursor cursor{&tokens, 0};
  take_currency(cursor);
  const bool is_bracketed = cursor.take({"("});
  bool is_negative = is_bracketed || cursor.take({"-"});
  if (!is_negative) cursor.take({"+"});
  take_currency(cursor);
  const std::size_t first = cursor.at;
  if (!starts_numeral(tokens, first)) return std::nullopt;
  cursor.at = end_of_spaced_numeral(tokens, first).value_or(end_of_numeral(tokens, first));
  std::optional<std::string> json = read_numeral(tokens, first, cursor.at, mark);
  if (!json) return std::nullopt;
  if (const std::optional<Reading<int>> exponent = read_exponent(tokens, cursor.at)) {
    json->append("e").append(std::to_string(exponent->value));
    cursor.at = exponent->end;
  }
  // Ledgers put the sign last.
  if (!is_negative) is_negative = cursor.take_attached({"-"});
  take_currency(cursor);
  if (is_bracketed && !cursor.take({")"})) return std::nullopt;
  take_currency(cursor);
  if (cursor.at != tokens.size()) return std::nullopt;
  return is_negative ? "-" + *json : *json;
}

}  // namespace ferrule::values
