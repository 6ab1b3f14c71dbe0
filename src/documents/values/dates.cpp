#include "documents/values/dates.h"

#include <chrono>
#include <optional>
#include <string>
#include <utility>

#include "documents/values/month_names.h"
#include "documents/values/number_words.h"

namespace ferrule::values {
namespace {

bool is_in_calendar(const Date& date) {
  // 2000 is a leap year.
  const std::chrono::year year(date.year_digits == 4 ? date.year : 2000 + date.year);
  return date.month <= 12 && date.day <= 31 &&
         (year / date.month / (date.day == 0 ? 1 : date.day)).ok();
}

std::optional<int> take_day(Cursor& cursor) {
  if (const std::optional<int> day = cursor.take_digits(1, 2)) {
    cursor.take_attached({"st", "nd", "rd", "th", "er", "e", "o", "°"});
    return day == 0 ? std::nullopt : day;
  }
  if (!cursor.next().is(CharKind::letter)) return std::nullopt;
  const std::optional<Amount> words = read_number_words(*cursor.tokens, cursor.at);
  if (!words || words->value.is_zero() || words->value.magnitude() > 2) return std::nullopt;
  const Tokens& tokens = *cursor.tokens;
  const Token& before = tokens[cursor.at - (tokens[cursor.at - 1].is("-") ? 2 : 1)];
  if (before.is_any({"twenty", "thirty"})) return std::nullopt;
  cursor.at = words->end;
  return std::stoi(words->value.to_string());
}

/// The second day of `5-7` or `5 and 7`.
std::optional<int> take_last_day(Cursor& cursor) {
  Cursor trial = cursor;
  if (!trial.take({"-", "&", "to", "and", "bis", "und", "au", "et", "al"})) return std::nullopt;
  const std::optional<int> day = take_day(trial);
  if (day) cursor = trial;
  return day;
}

std::optional<int> take_month(Cursor& cursor) {
  const std::optional<int> month = month_named(cursor.next());
  if (month) ++cursor.at;
  return month;
}

/// Tries each form of date at one token.
class DateReader {
 public:
  DateReader(const Tokens& tokens, std::size_t at) : tokens_(tokens), start_{&tokens, at} {}

  std::vector<Reading<Date>> read() && {
    if (start_.next().is_digits()) {
      read_digits(start_);
      read_compact(start_);
      read_east_asian(start_);
      read_year_first(start_);
    }
    read_day_first(start_);
    read_month_first(start_);
    return std::move(found_);
  }

 private:
  bool add(const Date& date, std::size_t end) {
    if (!is_in_calendar(date)) return false;
    found_.push_back({date, end});
    return true;
  }

  /// `2024-03-05`, `3/5/24`, `5. 3. 2024`, `2024-03` and `03/2024`.
  void read_digits(Cursor cursor) {
    const std::size_t first_size = cursor.next().text.size();
    const std::optional<int> first = cursor.take_digits(1, 4);
    const std::string& mark = cursor.next().text;
    if (!first || first == 0 || first_size == 3 || !cursor.take({"/", "-", "."})) return;
    if (mark != "-" && tokens_.joins_digits(start_.at - 1, {mark})) return;
    const std::size_t second_size = cursor.next().text.size();
    const std::optional<int> second = cursor.take_digits(1, 4);
    if (!second || second == 0) return;
    if (!tokens_[cursor.at + 1].is_digits() || !cursor.take({mark})) {
      if (mark == "." || tokens_.joins_digits(start_.at - 1, {mark})) return;
      if (first_size == 4 && second_size == 2) add({*first, 4, *second}, cursor.at);
      if (first_size <= 2 && second_size == 4) add({*second, 4, *first}, cursor.at);
      return;
    }
    const auto last_size = static_cast<int>(cursor.next().text.size());
    const std::optional<int> last = cursor.take_digits(1, 4);
    const bool goes_on = tokens_.joins_digits(cursor.at, {mark});
    if (!last || second_size > 2 || (goes_on && mark != "-")) return;
    if (first_size == 4) {
      if (last_size <= 2 && last != 0) add({*first, 4, *second, *last}, cursor.at);
      return;
    }
    // Pieces of two dates in a row, or of a serial number.
    if (last_size == 2 && (goes_on || tokens_.joins_digits(start_.at - 1, {mark}))) return;
    if (last_size != 2 && last_size != 4) return;
    const bool has_day_first =
        add({*last, last_size, *second, *first, DateForm::day_first}, cursor.at);
    // Where dates have points, they start with the day.
    if (mark != "." || !has_day_first) {
      add({*last, last_size, *first, *second, DateForm::month_first}, cursor.at);
    }
    if (mark == "-" && first_size == 2 && last_size == 2 && last != 0) {
      add({*first, 2, *second, *last, DateForm::year_first}, cursor.at);
    }
  }

  /// `20240305`.
  void read_compact(Cursor cursor) {
    const int digits = cursor.take_digits(8, 8).value_or(0);
    if (digits % 100 != 0) add({digits / 10000, 4, digits / 100 % 100, digits % 100}, cursor.at);
  }

  /// `2024年3月5日`, with or without its year or its day.
  void read_east_asian(Cursor cursor) {
    Date date;
    if (const std::optional<int> year = cursor.take_digits(4, 4)) {
      if (!cursor.take({"年", "년"})) return;
      date = {.year = *year, .year_digits = 4};
    }
    date.month = cursor.take_digits(1, 2).value_or(0);
    if (!cursor.take({"月", "월"})) return;
    if (date.year_digits != 0) add(date, cursor.at);
    date.day = cursor.take_digits(1, 2).value_or(0);
    if (date.day != 0 && cursor.take({"日", "号", "號", "일"})) add(date, cursor.at);
  }

  /// `2024-Mar-05` and `2024. március 5`.
  void read_year_first(Cursor cursor) {
    const std::optional<int> year = cursor.take_digits(4, 4);
    if (!year) return;
    cursor.take({"-", "/", ".", ","});
    const std::optional<int> month = take_month(cursor);
    if (!month) return;
    cursor.take({"-", "/", "."});
    const std::optional<int> day = take_day(cursor);
    // "In 2023. March 5, 2024" has a year of its own.
    const std::size_t end = cursor.at;
    cursor.take({","});
    if (day && !cursor.take_digits(4, 4)) add({*year, 4, *month, *day}, end);
  }

  /// `5th of March, 2024`, `5. März 2024` and `5-Mar-24`.
  void read_day_first(Cursor cursor) {
    const std::optional<int> day = take_day(cursor);
    if (!day) return;
    cursor.take_attached({"."});
    const bool is_range = take_last_day(cursor).has_value();
    if (is_range) cursor.take_attached({"."});
    const bool is_joined = cursor.take_attached({"-", "/"});
    if (!cursor.take_in_turn({"day", "of"})) cursor.take({"of", "de"});
    const std::optional<int> month = take_month(cursor);
    if (!month) return;
    const DateForm form = is_range ? DateForm::in_range : DateForm::evident;
    add_with_year({.month = *month, .day = *day, .form = form}, cursor, is_joined);
  }

  /// `Mar. 5, 2024`, `March the 5th` and `March 2024`.
  void read_month_first(Cursor cursor) {
    const std::optional<int> month = take_month(cursor);
    if (!month) return;
    add_with_year({.month = *month}, cursor, false);
    cursor.take_attached({"."});
    const bool is_joined = cursor.take_attached({"-", "/"});
    cursor.take({"the"});
    const std::optional<int> day = take_day(cursor);
    if (!day) return;
    Date date{.month = *month, .day = *day};
    if (const std::optional<int> last = is_joined ? std::nullopt : take_last_day(cursor)) {
      date.form = DateForm::in_range;
      add_with_year({.month = *month, .day = *last, .form = date.form}, cursor, false);
    }
    add_with_year(date, cursor, is_joined);
  }

  /// `is_joined` says that dashes or slashes hold the date together.
  void add_with_year(const Date& date, Cursor cursor, bool is_joined) {
    const std::size_t end = cursor.at;
    cursor.take_attached({"."});
    if (!cursor.take_attached({"-", "/"})) cursor.take({",", "of", "de", "del"});
    const auto add_year = [&](int digits) {
      const std::optional<int> year = cursor.take_digits(digits, digits);
      if (year) add({*year, digits, date.month, date.day, date.form}, cursor.at);
      return year.has_value();
    };
    if (add_year(4) || date.day == 0) return;
    cursor.take({"'"});
    // Two digits after a space may be the start of something else.
    const bool has_year = !tokens_.joins_digits(cursor.at + 1, {":", ".", ","}) && add_year(2);
    if (!has_year || !is_joined) add(date, end);
  }

  const Tokens& tokens_;
  Cursor start_;
  std::vector<Reading<Date>> found_;
};

}  // namespace

std::vector<Reading<Date>> read_dates(const Tokens& tokens, std::size_t at) {
  return DateReader(tokens, at).read();
}

}  // namespace ferrule::values
