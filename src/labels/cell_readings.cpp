#include "labels/cell_readings.h"

#include <cstdlib>
#include <optional>
#include <utility>

#include "base/validator.h"
#include "documents/values/iso_8601.h"
#include "documents/values/moments.h"
#include "documents/values/numerals.h"
#include "schema/decimal.h"

namespace ferrule::labels {
namespace {

using schema::Decimal;
using values::Date;
using values::DateForm;

/// JSON's writers use an exponent only past this, and spreadsheets for any number.
constexpr int longest_plain_number = 21;

/// A spreadsheet saves 123456789012 as 1.23457E+11.
bool is_rounded(std::string_view cell, const Decimal& value) {
  const std::size_t digits = value.digits().size();
  return cell.find("E+") != std::string_view::npos && digits >= 5 && digits <= 6 &&
         value.magnitude() >= 12 && value.magnitude() <= longest_plain_number;
}

/// Whether a text that is a date and a time has the punctuation of `2024-03-05T14:30:00+01:00`.
bool is_iso(std::string_view text) {
  return text.size() >= 20 && text[4] == '-' && text[10] == 'T' && text[16] == ':' &&
         (text.back() == 'Z' || (text.size() >= 25 && text[text.size() - 3] == ':'));
}

unsigned conventions_of(DateForm form) {
  return form == DateForm::evident ? any_convention : 1U << static_cast<unsigned>(form);
}

/// What follows the date in a value of this type, or nothing if there can be no such value.
std::optional<std::string> time_part(const std::optional<values::Time>& time,
                                     const CellType& type) {
  if (time && time->offset && type.allows(CellType::date_time)) return "T" + iso_time(*time);
  if (type.allows(CellType::date)) {
    return !time || time->is_midnight() ? std::optional<std::string>("") : std::nullopt;
  }
  throw base::InvalidValue("which lacks a time or its zone: write it like 2024-03-05T14:30:00Z");
}

}  // namespace

std::vector<CellReading> read_as_number(std::string_view cell, const CellType& type,
                                        bool expects_json) {
  std::vector<CellReading> readings;
  bool is_json = false;
  const values::NumberReadings number = values::read_number(cell);
  for (auto [json, mark] : {std::pair(number.with_point, 0U), std::pair(number.with_comma, 1U)}) {
    if (!json) continue;
    const Decimal value = Decimal::parse(*json);
    if (is_rounded(cell, value)) {
      throw base::InvalidValue("which a spreadsheet has rounded: write all its digits");
    }
    const bool is_whole = !type.allows(CellType::fraction);
    if (is_whole && !value.is_integer()) continue;
    // The point comes first, so this is the other reading of a JSON number.
    const bool is_unlikely = expects_json && is_json && !is_whole;
    is_json |= *json == cell;
    // Beside a plain 42, the integer 15.000 is not fifteen with three decimals.
    const bool has_decimals = is_whole && json->find('.') != std::string::npos;
    const unsigned convention = (has_decimals ? 4U : 1U) << mark;
    const bool has_exponent = json->find('e') != std::string::npos;
    if (has_exponent ? std::abs(value.magnitude()) <= longest_plain_number : is_whole) {
      json = value.to_string();
    }
    readings.push_back({base::JsonValue::raw(*std::move(json)), convention, is_unlikely});
  }
  return readings;
}

std::vector<CellReading> read_as_date(std::string_view cell, const CellType& type,
                                      std::string_view document) {
  const bool is_serial = cell.size() == 5 && cell.find_first_not_of("0123456789") == cell.npos;
  if (is_serial) {
    throw base::InvalidValue(
        "a count of days whose start depends on the spreadsheet: format the column as dates");
  }
  std::vector<CellReading> readings;
  const std::vector<values::Moment> moments = values::read_moments(cell);
  // One that is already in the schema's format keeps its spelling, as in JSONL.
  if (!moments.empty() && moments[0].time && type.allows(CellType::date_time) && is_iso(cell)) {
    return {{.value = cell}};
  }
  for (const auto& [date, time] : moments) {
    if (!date || date->year_digits == 0 || date->day == 0) continue;
    const std::optional<std::string> suffix = time_part(time, type);
    if (!suffix) continue;
    const auto add = [&](const Date& reading, bool is_unlikely) {
      for (const int year : possible_years(reading, document)) {
        readings.push_back(
            {iso_date(year, reading) + *suffix, conventions_of(reading.form), is_unlikely});
      }
    };
    add(*date, false);
    // 01.02.2024 starts with its day, but that is no evidence about the column's other dates.
    if (moments.size() == 1 && date->form == DateForm::day_first && date->day <= 12) {
      add({date->year, date->year_digits, date->day, date->month, DateForm::month_first}, true);
    }
  }
  return readings;
}

}  // namespace ferrule::labels
