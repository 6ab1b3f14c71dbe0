#include "documents/values/numbers.h"

#include <algorithm>
#include <utility>

#include "documents/values/dates.h"
#include "documents/values/number_words.h"
#include "documents/values/numerals.h"
#include "documents/values/times.h"

namespace ferrule::values {
namespace {

using schema::Decimal;

enum class Sign : std::uint8_t { positive, negative, either };

/// What the token before `first` makes of the number there. A dash may also join or span.
Sign sign_before(const Tokens& tokens, std::size_t first) {
  const Token& dash = tokens[first - 1];
  const Token& before = tokens[first - 2];
  if (dash.is_any({"minus", "negative"})) return Sign::either;
  if (!dash.is("-") || !tokens[first].is_attached()) return Sign::positive;
  if (!dash.is_attached()) {
    return before.is_digits() && dash.gap != Gap::wide ? Sign::either : Sign::negative;
  }
  if (before.is_digits() || before.is(CharKind::letter)) return Sign::positive;
  const bool may_end_number = before.is_any({"-", ")"}) || tokens[first - 3].is_digits();
  return may_end_number ? Sign::either : Sign::negative;
}

/// Whether the token at `at` is a ledger's sign, as in `5.00-`, and not a dash that joins or spans.
bool is_trailing_sign(const Tokens& tokens, std::size_t at) {
  if (!tokens[at].is("-") || !tokens[at].is_attached()) return false;
  const Token& next = tokens[at + 1];
  if (next.is_attached())
    return next.is_any({".", ",", ";", ")", "|"}) && !starts_numeral(tokens, at + 1);
  return next.gap == Gap::wide || !next.is_any({"and", "or", "to"});
}

/// The end of a date or a time that is all digits and marks, such as `2024-03-05` or `14:30`.
std::optional<std::size_t> end_of_moment(const Tokens& tokens, std::size_t first) {
  const Choices marks{"-", "/", "."};
  if (tokens.joins_digits(first + 1, marks) && tokens.joins_digits(first + 3, marks)) {
    const std::vector<Reading<Date>> dates = read_dates(tokens, first);
    if (!dates.empty() && dates[0].end == first + 5) return first + 5;
  }
  if (!tokens.joins_digits(first + 1, {":"})) return std::nullopt;
  const std::optional<Reading<Time>> time = read_time(tokens, first);
  if (!time) return std::nullopt;
  // After a space, what could be an offset could also be an amount.
  std::size_t end = first + 1;
  while (end < time->end && tokens[end].is_attached()) ++end;
  return end;
}

/// The digits after the point, for a character such as `½`.
std::string_view vulgar_fraction(const Token& token) {
  if (token.is("1/2")) return ".5";
  if (token.is("1/4")) return ".25";
  return token.is("3/4") ? ".75" : "";
}

class Scanner {
 public:
  explicit Scanner(const Tokens& tokens) : tokens_(tokens) {}

  std::vector<NumberMention> scan() && {
    for (std::size_t at = 0; at < tokens_.size(); at = std::max(at + 1, read_to_)) {
      if (const std::optional<std::size_t> end = end_of_moment(tokens_, at)) {
        scan_moment(at, *end);
      } else if (starts_numeral(tokens_, at)) {
        scan_digits(at);
      } else if (const std::optional<Amount> words = read_number_words(tokens_, at)) {
        add_signed(at, *words, NumberForm::words);
      }
    }
    return std::move(found_);
  }

 private:
  /// Only a year is a number of its own. Any small number would be found in some date or time.
  void scan_moment(std::size_t first, std::size_t end) {
    read_to_ = end;
    if (tokens_[first + 1].is(":")) return;
    for (const std::size_t at : {first, end - 1}) {
      if (tokens_[at].text.size() != 4) continue;
      const std::optional<std::string> year = read_numeral(tokens_, at, at + 1).with_point;
      found_.push_back({Decimal::parse(*year), tokens_.span(at, at + 1), NumberForm::fragment});
    }
  }

  void scan_digits(std::size_t first) {
    const std::size_t spaced = end_of_spaced_numeral(tokens_, first);
    if (spaced == end_of_numeral(tokens_, first)) return scan_numeral(first, NumberForm::digits);
    const bool is_one = add_numeral(first, spaced, NumberForm::digits);
    // Plain spaces also part the numbers in a row of a table.
    for (std::size_t i = first + 1; is_one && i < spaced; ++i) {
      const bool is_group = tokens_[i].is_digits() && !tokens_[i - 1].is_any({".", ","});
      if (tokens_[i].gap == Gap::tight || (is_group && tokens_[i].text.starts_with('0'))) return;
    }
    for (std::size_t at = first; at < spaced; at = end_of_numeral(tokens_, at)) {
      if (!tokens_[at].is_digits()) ++at;
      scan_numeral(at, is_one ? NumberForm::fragment : NumberForm::digits);
    }
  }

  void scan_numeral(std::size_t first, NumberForm form) {
    const std::size_t end = end_of_numeral(tokens_, first);
    const bool is_one = add_numeral(first, end, form);
    const bool is_in_list = tokens_[first].is_attached() && tokens_[first - 1].is_any({",", "["});
    if (is_one && !is_in_list) return;
    std::size_t item = first;
    for (std::size_t at = first; at <= end; ++at) {
      if (at < end && !tokens_[at].is(",")) continue;
      if (is_one && at - item == end - first) break;
      if (!add_numeral(item, at, is_one ? NumberForm::fragment : form)) add_fragments(item, at);
      item = at + 1;
    }
  }

  void add_fragments(std::size_t first, std::size_t end) {
    for (std::size_t at = first; at < end; ++at) {
      if (tokens_[at].is_digits()) add_numeral(at, at + 1, NumberForm::fragment);
    }
  }

  /// Returns whether the tokens are one number.
  bool add_numeral(std::size_t first, std::size_t end, NumberForm form) {
    const Token& lead = tokens_[first];
    const bool is_padded = lead.text.size() > 1 && lead.text.starts_with('0');
    if (is_padded || (lead.is_attached() && tokens_[first - 1].is(CharKind::letter))) {
      form = NumberForm::fragment;
    }
    const NumberReadings number = read_numeral(tokens_, first, end);
    for (const std::string& json : number.likely()) add_with_suffix(first, end, json, form);
    return number.is_number();
  }

  void add_with_suffix(std::size_t first, std::size_t end, std::string json, NumberForm form) {
    const Token& next = tokens_[end];
    const bool is_whole = json.find('.') == std::string::npos;
    // The HTML reader writes raised cents so.
    if (is_whole && tokens_.joins_digits(end, {"^"}) && tokens_[end + 1].text.size() == 2) {
      add_signed(first, {Decimal::parse(json + "." + tokens_[end + 1].text), end + 2}, form);
    }
    const std::string_view fraction = vulgar_fraction(next);
    if (!fraction.empty() && next.gap != Gap::wide && is_whole) {
      json += fraction;
      ++end;
    }
    Amount amount{Decimal::parse(json), end};
    if (const std::optional<Reading<int>> exponent = read_exponent(tokens_, end)) {
      amount = {amount.value.shifted(exponent->value), exponent->end};
    } else if (next.is_attached() && next.is_any({"st", "nd", "rd", "th"})) {
      ++amount.end;
    }
    for (const Amount& scaled : with_scale(tokens_, amount)) add_signed(first, scaled, form);
    if (tokens_[amount.end].is_any({"%", "percent"})) {
      add_signed(first, {amount.value.shifted(-2), amount.end + 1}, NumberForm::fragment);
    }
  }

  void add_signed(std::size_t first, const Amount& amount, NumberForm form) {
    const auto& [value, end] = amount;
    read_to_ = std::max(read_to_, end);
    const std::size_t lead = first - (tokens_[first - 1].is(CharKind::currency) ? 1 : 0);
    const std::size_t close = end + (tokens_[end].is(CharKind::currency) ? 1 : 0);
    const Sign sign = sign_before(tokens_, lead);
    if (sign != Sign::negative) found_.push_back({value, tokens_.span(first, end), form});
    if (sign == Sign::either && value.is_zero()) return;
    if (sign != Sign::positive) {
      found_.push_back({value.with_sign(true), tokens_.span(lead - 1, end), form});
    } else if (tokens_[lead - 1].is("(") && tokens_[close].is(")") && !value.is_zero()) {
      found_.push_back({value.with_sign(true), tokens_.span(lead - 1, close + 1), form});
    } else if (form != NumberForm::words && is_trailing_sign(tokens_, end) && !value.is_zero()) {
      found_.push_back({value.with_sign(true), tokens_.span(first, end + 1), form});
    }
  }

  const Tokens& tokens_;
  std::vector<NumberMention> found_;
  /// The tokens before it belong to numbers that were found.
  std::size_t read_to_ = 0;
};

}  // namespace

std::vector<NumberMention> find_numbers(const Tokens& tokens) { return Scanner(tokens).scan(); }

}  // namespace ferrule::values
