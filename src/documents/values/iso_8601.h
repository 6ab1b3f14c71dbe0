#pragma once

// Dates and times as JSON Schema's formats spell them.

#include <string>
#include <string_view>
#include <vector>

#include "documents/values/dates.h"
#include "documents/values/times.h"

namespace ferrule::values {

std::string iso_date(int year, const Date& date);

/// Such as `14:30:00+01:00`. It has no zone if `time` has none.
std::string iso_time(const Time& time);

/// One, unless the year has two digits that neither `document` nor custom gives a century.
std::vector<int> possible_years(const Date& date, std::string_view document);

}  // namespace ferrule::values
