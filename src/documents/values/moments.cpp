#include "documents/values/moments.h"

#include <algorithm>
#include <chrono>
#include <cstdint>

namespace ferrule::values {
namespace {

/// Longer texts are not worth reading as one moment.
constexpr std::size_t max_moment_bytes = 128;

std::vector<Reading<Moment>> read_at(const Tokens& tokens, std::size_t at) {
  std::vector<Reading<Moment>> found;
  for (const auto& [date, end] : read_dates(tokens, at)) {
    found.push_back({{.date = date}, end});
    Cursor cursor{&tokens, end};
    cursor.take({","});
    if (!cursor.take_in_turn({"a", "las"})) {
      cursor.take({"t", "at", "from", "um", "a", "om", "alle", "as", "-", "@"});
    }
    if (const std::optional<Reading<Time>> time = read_time(tokens, cursor.at)) {
      found.push_back({{date, time->value}, time->end});
    }
  }
  if (const std::optional<Reading<Time>> time = read_time(tokens, at)) {
    found.push_back({{.time = time->value}, time->end});
    Cursor cursor{&tokens, time->end};
    cursor.take({",", "on", "am", "le"});
    cursor.take({"the"});
    for (const auto& [date, end] : read_dates(tokens, cursor.at)) {
      found.push_back({{date, time->value}, end});
    }
  }
  return found;
}

bool is_weekday(const Token& word) {
  const Choices days{"monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"};
  return word.text.size() >= 3 && std::ranges::any_of(days, [&](std::string_view day) {
           return day.starts_with(word.text);
         });
}

std::int64_t seconds_of(const Moment& moment) {
  const Time time = moment.time.value_or(Time{});
  const std::int64_t seconds = time.seconds - time.offset.value_or(0);
  if (!moment.date) return (seconds + seconds_in_a_day) % seconds_in_a_day;
  const std::chrono::sys_days day =
      std::chrono::year(moment.date->year) / moment.date->month / moment.date->day;
  return day.time_since_epoch().count() * seconds_in_a_day + seconds;
}

}  // namespace

std::vector<MomentMention> find_moments(const Tokens& tokens) {
  std::vector<MomentMention> found;
  // So that the 3月5日 of 2024年3月5日 is not a date of any year, nor the 2点 of 下午2点 a time.
  std::size_t dated_to = 0;
  std::size_t timed_to = 0;
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    if (tokens[at].is(CharKind::symbol)) continue;
    const bool is_in_date = at < dated_to;
    const bool is_in_time = at < timed_to;
    for (const auto& [moment, end] : read_at(tokens, at)) {
      const auto& [date, time] = moment;
      if ((date && date->year_digits == 0 && is_in_date) || (!date && is_in_time)) continue;
      if (!time && date->year_digits != 0) dated_to = std::max(dated_to, end);
      if (!date) timed_to = end;
      found.push_back({moment, tokens.span(at, end)});
    }
  }
  return found;
}

std::vector<Moment> read_moments(std::string_view text) {
  if (text.size() > max_moment_bytes) return {};
  const Tokens tokens(text);
  Cursor cursor{&tokens, is_weekday(tokens[0]) ? 1U : 0U};
  if (cursor.at > 0) {
    cursor.take({"."});
    cursor.take({","});
  }
  cursor.take({"the"});
  std::vector<Moment> moments;
  for (const auto& [moment, end] : read_at(tokens, cursor.at)) {
    const bool is_whole = end + (tokens[end].is(".") ? 1 : 0) == tokens.size();
    if (is_whole && (!moment.date || moment.date->form != DateForm::in_range)) {
      moments.push_back(moment);
    }
  }
  return moments;
}

bool is_same_instant(const Moment& a, const Moment& b) {
  if (a.time.has_value() != b.time.has_value()) return false;
  return seconds_of(a) == seconds_of(b) && (!a.time || a.time->fraction == b.time->fraction);
}

}  // namespace ferrule::values
