#include "documents/values/text_numbers.h"

#include <algorithm>

#include "documents/values/number_words.h"

namespace ferrule::values {
namespace {

using schema::Decimal;

constexpr std::string_view digits = "0123456789";
/// Room for a currency such as `Rs. `, and not for a phrase such as `none in ` before a year.
constexpr std::size_t max_lead_bytes = 4;
/// No document has a number as long.
constexpr std::size_t runaway_digits = 30;

std::string digits_of(std::string_view text) {
  std::string found(text);
  std::erase_if(found, [](char c) { return digits.find(c) == std::string_view::npos; });
  return found;
}

std::string spelling_of(const Tokens& tokens, std::size_t first, std::size_t end) {
  std::string spelling = tokens[first].text;
  for (std::size_t at = first + 1; at < end; ++at) {
    spelling.append(tokens[at].is_attached() ? "" : " ").append(tokens[at].text);
  }
  return spelling;
}

std::string plain(std::string_view numeral) {
  const Tokens tokens(numeral);
  return spelling_of(tokens, 0, tokens.size());
}

/// `5m` is a length, unless it is money.
std::string scaled(const std::string& json, std::string_view unit, bool is_money) {
  const Tokens tokens("1" + std::string(unit));
  const std::vector<Amount> readings = with_scale(tokens, {Decimal::parse(json), 1});
  const Amount& reading =
      is_money || tokens[1].is("k") || unit == "M" ? readings.back() : readings.front();
  return reading.end > 1 ? reading.value.to_string() : json;
}

}  // namespace

TextNumbers::TextNumbers(std::string_view text) {
  const Tokens tokens(text);
  mentions_ = find_numbers(tokens);
  for (std::size_t at = 0, end = 0; at < tokens.size(); at = std::max(at + 1, end)) {
    if (!tokens[at].is_digits()) continue;
    end = end_of_spaced_numeral(tokens, at);
    Numeral numeral{read_numeral(tokens, at, end), spelling_of(tokens, at, end),
                    tokens.span(at, end)};
    const bool is_list = tokens[at - 1].is("[") && numeral.spelling.find(',') != std::string::npos;
    if (is_list || !numeral.is_number()) continue;
    // The comma of "notes 3,4" is no evidence.
    const bool may_be_pair =
        end == at + 3 && tokens[at + 1].is(",") && tokens[at + 2].text.size() == 1;
    if (!may_be_pair)
      lead_of_commas_ += (numeral.with_comma ? 1 : 0) - (numeral.with_point ? 1 : 0);
    numerals_.push_back(std::move(numeral));
  }
}

bool TextNumbers::has(const Decimal& value) const {
  return std::ranges::find(mentions_, value, &NumberMention::value) != mentions_.end();
}

bool TextNumbers::spells(std::string_view numeral) const {
  return std::ranges::find(numerals_, plain(numeral), &Numeral::spelling) != numerals_.end();
}

bool TextNumbers::spells_start(std::string_view numeral) const {
  const std::string start = plain(numeral);
  return std::ranges::any_of(numerals_,
                             [&](const Numeral& own) { return own.spelling.starts_with(start); });
}

bool TextNumbers::has_digits_of(std::string_view text) const {
  std::string start = digits_of(text);
  start.erase(start.find_last_not_of('0') + 1);  // A model may add the .00 of a price.
  return std::ranges::any_of(
      numerals_, [&](const Numeral& own) { return digits_of(own.spelling).starts_with(start); });
}

std::string TextNumbers::settle(const NumberReadings& number) const {
  return lead_of_commas_ > 0 ? number.likely().back() : number.likely().front();
}

std::optional<std::string> TextNumbers::read_digits(std::string_view spelling) const {
  const NumberReadings own = read_number(spelling);
  if (!own.is_number()) return std::nullopt;
  const std::size_t first = spelling.find_first_of(digits);
  const bool is_copied = first != std::string_view::npos &&
                         spells(spelling.substr(first, spelling.find_last_of(digits) + 1 - first));
  return is_copied || !own.with_point ? settle(own) : own.with_point;
}

std::optional<std::string> TextNumbers::read(std::string_view spelling) const {
  if (std::optional<std::string> json = read_digits(spelling)) return json;
  const std::size_t first = spelling.find_first_of(digits);
  if (first == std::string_view::npos) {
    const Tokens tokens(spelling);
    const std::optional<Amount> words = read_number_words(tokens, 0);
    if (!words || words->end != tokens.size()) return std::nullopt;
    return words->value.to_string();
  }
  const std::string_view lead = spelling.substr(0, first);
  if (first > max_lead_bytes || lead.find_first_of("<>(") != std::string_view::npos)
    return std::nullopt;
  const std::size_t end = spelling.find_last_of(digits) + 1;
  std::optional<std::string> json = read_digits(spelling.substr(0, end));
  // The dash of `Rs -500` is a sign, and that of `B-52` is not.
  const std::size_t start = first - (lead.ends_with(" -") ? 1 : 0);
  if (!json) json = read_digits(spelling.substr(start, end - start));
  if (!json) return std::nullopt;
  return scaled(*json, spelling.substr(end), Tokens(spelling)[0].is(CharKind::currency));
}

/// `json` has no sign.
bool TextNumbers::is_misread_as(const Numeral& numeral, std::string_view json) const {
  const std::string right = settle(numeral);
  const Decimal value = Decimal::parse(json);
  if (Decimal::parse(right) == value) return false;
  const std::string written = digits_of(json);
  const std::string all = digits_of(numeral.spelling);
  if (numeral.with_point && numeral.with_comma && numeral.with_point != numeral.with_comma) {
    // The model may know better, as of a price of 12.500 rupiah beside a quantity of 1.00.
    if (right == numeral.spelling) return false;
    const bool is_other_reading = value == Decimal::parse(*numeral.with_point) ||
                                  value == Decimal::parse(*numeral.with_comma);
    return written == all || (lead_of_commas_ != 0 && is_other_reading);
  }
  const std::size_t point = right.find('.');
  // Taken for a group, the cents of `7,50` get a third digit.
  const bool has_cents = !numeral.with_point && point + 3 == right.size();
  if (has_cents && written == all + "0") return true;
  // Having lost the separator, a model may go on with zeros until the mask stops it.
  if (point != std::string::npos && written.size() >= runaway_digits &&
      value.digits() == Decimal::parse(right).digits())
    return true;
  if (!all.starts_with(written) || all == numeral.spelling) return false;
  const bool lacks_only_zeros = all.find_first_not_of('0', written.size()) == std::string::npos;
  // Ten of something at 2.50 make 25, and JSON could have spelled that price.
  if (numeral.with_point ? written == all
                         : lacks_only_zeros && written.size() >= std::min(point, right.size()))
    return true;
  // 4.904 is where JSON has to end `4.904,94`.
  std::string start = numeral.spelling.substr(0, json.size());
  std::ranges::replace(start, ',', '.');
  return start == json && json.find('.') != std::string_view::npos &&
         digits.find(numeral.spelling[json.size()]) == std::string_view::npos;
}

std::optional<std::string> TextNumbers::correct(std::string_view json) const {
  const std::string sign = json.starts_with('-') ? "-" : "";
  json.remove_prefix(sign.size());
  const Decimal value = Decimal::parse(json);
  const std::string plainly = value.to_string();
  std::vector<const Numeral*> misread;
  for (const Numeral& numeral : numerals_) {
    // The zeros of 71797.00 may be the model's own.
    if (is_misread_as(numeral, json) || (value.is_integer() && is_misread_as(numeral, plainly)))
      misread.push_back(&numeral);
  }
  if (misread.empty()) return std::nullopt;
  const std::string right = settle(*misread.front());
  const auto differs = [&](const Numeral* other) {
    return Decimal::parse(settle(*other)) != Decimal::parse(right);
  };
  const auto stands_elsewhere = [&](const NumberMention& mention) {
    return mention.value.with_sign(false) == value &&
           std::ranges::none_of(misread, [&](const Numeral* numeral) {
             return numeral->span.start < mention.span.end &&
                    mention.span.start < numeral->span.end;
           });
  };
  if (std::ranges::any_of(misread, differs) || std::ranges::any_of(mentions_, stands_elsewhere))
    return std::nullopt;
  return sign + right;
}

}  // namespace ferrule::values
