#include "documents/values/times.h"

#include <cstdint>

namespace ferrule::values {
namespace {

enum class Half : std::uint8_t { unstated, before_noon, after_noon };

struct Clock {
  int hour = 0;
  int minute = 0;
  std::optional<int> second{};
  std::string fraction{};
  /// Unlike `2` or `2.30`, it is a time with no word to say so.
  bool is_evident = true;
};

Half take_leading_half(Cursor& cursor) {
  if (!cursor.next().is(CharKind::unspaced)) return Half::unstated;
  const auto take = [&](std::string_view a, std::string_view b) {
    return cursor.take_in_turn({a, b});
  };
  if (take("上", "午") || take("午", "前") || take("오", "전")) return Half::before_noon;
  if (take("下", "午") || take("晚", "上") || take("午", "後") || take("오", "후")) {
    return Half::after_noon;
  }
  return Half::unstated;
}

Half take_trailing_half(Cursor& cursor) {
  const auto take = [&](std::string_view word) {
    if (cursor.take({word})) return true;
    if (!cursor.take_in_turn({word.substr(0, 1), ".", "m"})) return false;
    cursor.take_attached({"."});
    return true;
  };
  if (take("am")) return Half::before_noon;
  return take("pm") ? Half::after_noon : Half::unstated;
}

/// Two digits that `mark` joins to those before.
std::optional<int> take_sixtieths(Cursor& cursor, std::string_view mark) {
  if (!cursor.tokens->joins_digits(cursor.at, {mark})) return std::nullopt;
  Cursor after{cursor.tokens, cursor.at + 1};
  const std::optional<int> value = after.take_digits(2, 2);
  if (value) cursor = after;
  return value;
}

std::optional<int> take_counted(Cursor& cursor, Choices unit) {
  Cursor trial = cursor;
  const std::optional<int> count = trial.take_digits(1, 2);
  if (!count || !trial.take(unit)) return std::nullopt;
  cursor = trial;
  return count;
}

std::optional<Clock> take_clock(Cursor& cursor) {
  const std::optional<int> hour = cursor.take_digits(1, 2);
  if (!hour) return std::nullopt;
  Clock clock{.hour = *hour};
  if (const std::optional<int> minute = take_sixtieths(cursor, ":")) {
    clock.minute = *minute;
    clock.second = take_sixtieths(cursor, ":");
    if (clock.second && cursor.tokens->joins_digits(cursor.at, {"."})) {
      const std::string& digits = (*cursor.tokens)[cursor.at + 1].text;
      clock.fraction = digits.substr(0, digits.find_last_not_of('0') + 1);
      cursor.at += 2;
    }
  } else if (cursor.take({"時", "时", "点", "點", "시"})) {
    clock.minute = cursor.take({"半"}) ? 30 : take_counted(cursor, {"分", "분"}).value_or(0);
    clock.second = take_counted(cursor, {"秒", "초"});
  } else if (cursor.take({"h"})) {
    clock.minute = cursor.take_digits(2, 2).value_or(0);
  } else {
    clock.minute = take_sixtieths(cursor, ".").value_or(0);
    clock.is_evident = false;
  }
  return clock;
}

/// `14:30-15:30` is a range, so a dash starts an offset only after seconds or a zone's name.
std::optional<int> take_offset(Cursor& cursor, bool has_seconds) {
  const bool is_named = cursor.take_attached({"z"}) || cursor.take({"utc", "gmt"});
  const std::optional<int> plain = is_named ? std::optional(0) : std::nullopt;
  Cursor trial = cursor;
  const bool is_behind = (is_named || has_seconds) && trial.take({"-"});
  if ((!is_behind && !trial.take({"+"})) || !trial.next().is_attached()) return plain;
  std::optional<int> digits = trial.take_digits(4, 4);
  if (const std::optional<int> hours = digits ? std::nullopt : trial.take_digits(1, 2)) {
    digits = *hours * 100 + take_sixtieths(trial, ":").value_or(0);
  }
  if (!digits || *digits > 1400 || *digits % 100 >= 60) return plain;
  if (trial.tokens->joins_digits(trial.at, {":"})) return plain;
  cursor = trial;
  return (is_behind ? -60 : 60) * (*digits / 100 * 60 + *digits % 100);
}

}  // namespace

std::optional<Reading<Time>> read_time(const Tokens& tokens, std::size_t at) {
  Cursor cursor{&tokens, at};
  if (cursor.take({"noon", "midday"})) return {{{.seconds = seconds_in_a_day / 2}, cursor.at}};
  if (cursor.take({"midnight"})) return {{{}, cursor.at}};
  Half half = take_leading_half(cursor);
  if (tokens.joins_digits(cursor.at - 1, {":", "."})) return std::nullopt;
  const bool is_padded = cursor.next().text.starts_with('0');
  std::optional<Clock> clock = take_clock(cursor);
  if (!clock) return std::nullopt;

  const bool may_have_half = clock->hour <= 12;
  clock->is_evident |= cursor.take({"uhr", "uur"}) || cursor.take_in_turn({"o", "'", "clock"});
  if (half == Half::unstated && may_have_half) {
    half = take_trailing_half(cursor);
    clock->is_evident |= half != Half::unstated;
  }
  if (half != Half::unstated && may_have_half) {
    clock->hour = clock->hour % 12 + (half == Half::after_noon ? 12 : 0);
  }
  const int second = clock->second.value_or(0);
  if (!clock->is_evident || clock->hour > 23 || clock->minute > 59 || second > 59) {
    return std::nullopt;
  }
  const Time time{.seconds = (clock->hour * 60 + clock->minute) * 60 + second,
                  .fraction = clock->fraction,
                  .offset = take_offset(cursor, clock->second.has_value()),
                  .may_be_after_noon = half == Half::unstated && !is_padded && clock->hour < 12};
  return {{time, cursor.at}};
}

}  // namespace ferrule::values
