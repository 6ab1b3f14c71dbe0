#include "documents/values/locator.h"

#include <algorithm>
#include <array>
#include <utility>

#include "documents/values/numerals.h"
#include "support/utf8.h"

namespace ferrule::values {
namespace {

using base::Json;
using schema::Decimal;

/// Longer strings are not worth reading as one number.
constexpr std::size_t max_number_bytes = 128;

bool is_blank(std::string_view text) {
  while (!text.empty()) {
    if (kind_of(support::pop_char(text)) != CharKind::space) return false;
  }
  return true;
}

/// Of the mentions that `fits` takes. Where several overlap, the first stands for all.
std::vector<Span> spans_of(const auto& mentions, const auto& fits) {
  std::vector<Span> spans;
  for (const auto& mention : mentions) {
    if (spans.size() == max_spans) break;
    if ((spans.empty() || spans.back().end <= mention.span.start) && fits(mention)) {
      spans.push_back(mention.span);
    }
  }
  return spans;
}

std::vector<Decimal> numbers_in(std::string_view text) {
  // The zeros of "007" are part of a name.
  const bool is_padded = text.size() > 1 && text[0] == '0' && text[1] >= '0' && text[1] <= '9';
  if (is_padded || text.size() > max_number_bytes) return {};
  std::vector<Decimal> readings;
  for (const std::string& json : read_number(text).likely())
    readings.push_back(Decimal::parse(json));
  return readings;
}

/// The sign of a currency's ISO 4217 code, or nothing.
std::string_view sign_of_currency(std::string_view code) {
  constexpr auto signs = std::to_array<std::pair<std::string_view, std::string_view>>(
      {{"USD CAD AUD NZD SGD HKD MXN ARS CLP COP TWD", "$"},
       {"EUR", "€"},
       {"GBP", "£"},
       {"JPY CNY", "¥"},
       {"INR", "₹"},
       {"KRW", "₩"},
       {"RUB", "₽"},
       {"TRY", "₺"},
       {"ILS", "₪"},
       {"PHP", "₱"},
       {"UAH", "₴"},
       {"VND", "₫"},
       {"THB", "฿"},
       {"NGN", "₦"},
       {"BRL", "R$"},
       {"PLN", "zł"},
       {"CZK", "Kč"}});
  for (const auto& [codes, sign] : signs) {
    if (code.size() == 3 && codes.find(code) % 4 == 0) return sign;
  }
  return {};
}

/// Whether `written` says all that `wanted` does.
bool states(const Date& written, const Date& wanted) {
  if (written.month != wanted.month || (wanted.day != 0 && written.day != wanted.day)) return false;
  if (wanted.year_digits == 0 || written.year_digits == 0) return wanted.year_digits == 0;
  const int modulus = std::min(written.year_digits, wanted.year_digits) == 2 ? 100 : 10000;
  return written.year % modulus == wanted.year % modulus;
}

bool states(const Time& written, const Time& wanted) {
  const bool is_after_noon =
      written.may_be_after_noon && written.seconds + seconds_in_a_day / 2 == wanted.seconds;
  const bool is_elsewhere = written.offset && wanted.offset && written.offset != wanted.offset;
  return (written.seconds == wanted.seconds || is_after_noon) && !is_elsewhere &&
         written.fraction == wanted.fraction;
}

bool is_absolute(const Moment& moment) {
  return moment.time && moment.time->offset && (!moment.date || moment.date->is_complete());
}

bool states(const Moment& written, const Moment& wanted) {
  if (written.date.has_value() != wanted.date.has_value() ||
      written.time.has_value() != wanted.time.has_value()) {
    return false;
  }
  if (is_absolute(written) && is_absolute(wanted)) return is_same_instant(written, wanted);
  return (!wanted.date || states(*written.date, *wanted.date)) &&
         (!wanted.time || states(*written.time, *wanted.time));
}

}  // namespace

std::vector<Span> Locator::find(const Json& leaf) const {
  if (leaf.is(Json::Kind::number)) return find_number({{Decimal::parse(leaf.text)}});
  if (!leaf.is(Json::Kind::string) || is_blank(leaf.text)) return {};
  return find_string(leaf.text);
}

std::size_t Locator::count(const Json& leaf) const {
  const std::size_t found = find(leaf).size();
  if (found == 0 || !leaf.is(Json::Kind::string)) return found;
  if (!folded_) folded_.emplace(text_);
  return std::max(found, folded_->find(FoldedText(leaf.text)).size());
}

std::vector<Span> Locator::find_string(std::string_view wanted) const {
  std::vector<Span> spans = find_exactly(text_, wanted);
  if (!spans.empty()) return spans;
  if (!folded_) folded_.emplace(text_);
  const FoldedText folded_value(wanted);
  spans = folded_->find(folded_value);
  if (!spans.empty()) return spans;
  if (!unwrapped_) unwrapped_.emplace(text_, LineMarks::dropped);
  spans = unwrapped_->find(folded_value);
  if (spans.empty()) spans = find_number(numbers_in(wanted));
  if (!spans.empty()) return spans;
  if (const std::string_view sign = sign_of_currency(wanted); !sign.empty())
    return find_exactly(text_, sign);
  for (const Moment& reading : read_moments(wanted)) {
    if (spans.empty()) spans = find_moment(reading);
  }
  return spans;
}

std::vector<Span> Locator::find_number(std::span<const Decimal> readings) const {
  if (readings.empty()) return {};
  if (!numbers_) numbers_ = find_numbers(Tokens(text_));
  for (const NumberForm form : {NumberForm::digits, NumberForm::words, NumberForm::fragment}) {
    std::vector<Span> spans = spans_of(*numbers_, [&](const NumberMention& mention) {
      return mention.form == form && std::ranges::find(readings, mention.value) != readings.end();
    });
    if (!spans.empty()) return spans;
  }
  return {};
}

std::vector<Span> Locator::find_moment(const Moment& wanted) const {
  if (!moments_) moments_ = find_moments(Tokens(text_));
  std::vector<Span> spans = spans_of(
      *moments_, [&](const MomentMention& mention) { return states(mention.value, wanted); });
  const auto& [date, time] = wanted;
  if (!spans.empty() || !date) return spans;

  // A text may give the time, or the year, away from the day.
  if (time) {
    const bool has_time = time->is_midnight() || !find_moment({.time = time}).empty();
    return has_time ? find_moment({.date = date}) : spans;
  }
  const Decimal year(false, std::to_string(date->year), 0);
  if (!date->is_complete() || find_number({&year, 1}).empty()) return spans;
  return spans_of(*moments_, [&](const MomentMention& mention) {
    const std::optional<Date>& written = mention.value.date;
    return written && !mention.value.time && written->year_digits == 0 &&
           written->month == date->month && written->day == date->day;
  });
}

}  // namespace ferrule::values
