#include "documents/values/iso_8601.h"

#include <algorithm>
#include <cstdlib>

#include "base/json_value.h"
#include "documents/values/locator.h"

namespace ferrule::values {
namespace {

std::string padded(int number, std::size_t width) {
  const std::string digits = std::to_string(number);
  return std::string(width - std::min(width, digits.size()), '0') + digits;
}

std::string clock(int seconds) {
  return padded(seconds / 3600, 2) + ":" + padded(seconds / 60 % 60, 2);
}

}  // namespace

std::string iso_date(int year, const Date& date) {
  return padded(year, 4) + "-" + padded(date.month, 2) + "-" + padded(date.day, 2);
}

std::string iso_time(const Time& time) {
  std::string text = clock(time.seconds) + ":" + padded(time.seconds % 60, 2) +
                     (time.fraction.empty() ? "" : "." + time.fraction);
  if (!time.offset) return text;
  const int offset = *time.offset;
  return text + (offset == 0 ? "Z" : (offset < 0 ? "-" : "+") + clock(std::abs(offset)));
}

std::vector<int> possible_years(const Date& date, std::string_view document) {
  if (date.year_digits == 4) return {date.year};
  std::vector<int> years{1900 + date.year, 2000 + date.year};
  const Locator locator(document);
  const auto is_stated = [&](int year) {
    return !locator.find(*base::JsonValue(iso_date(year, date)).tree()).empty();
  };
  if (const bool is_early = is_stated(years[0]); is_early != is_stated(years[1])) {
    return {years[is_early ? 0 : 1]};
  }
  // Excel's century turns at 30, and POSIX's at 69.
  if (date.year < 30) return {years[1]};
  return date.year < 69 ? years : std::vector{years[0]};
}

}  // namespace ferrule::values
