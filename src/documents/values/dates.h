#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "documents/values/tokens.h"

namespace ferrule::values {

/// What a reading of a date assumes.
enum class DateForm : std::uint8_t {
  evident,
  day_first,
  month_first,
  /// Of a year in two digits.
  year_first,
  /// It is one of the days in a text such as `5-7 March`.
  in_range,
};

struct Date {
  int year = 0;
  /// 4, 2, or 0 where no year is stated.
  int year_digits = 0;
  int month = 0;
  /// 0 where none is stated.
  int day = 0;
  DateForm form = DateForm::evident;

  [[nodiscard]] bool is_complete() const { return year_digits == 4 && day != 0; }
};

/// Each date in the calendar that can start at this token.
std::vector<Reading<Date>> read_dates(const Tokens& tokens, std::size_t at);

}  // namespace ferrule::values
