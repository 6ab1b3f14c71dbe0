// A mask judges one token at a time, so it cannot know that the comma in `12,500` is not the end of
// 12. Here a value's tokens are held, unmasked, until the model has finished it in its own way:
//
//   The model writes   The schema wants    What is written
//   12,500             a number            12500
//   "£9.50"            a number            9.50
//   "N/A"              a number or null    null
//   "5 March 2024"     a date              "2024-03-05"
//   250                1 to 100            25, and the value is reported as altered
//   "INV-12345"        ^INV-[0-9]{3}$      "INV-123", likewise
//
// Steering a model that invents is the mask's job, and is not reported. So a value is altered only
// if the mask let the model begin it, or the source has it. A string needs both, since a model
// seldom names a class or a pattern's text exactly at its first try. Nor is a string altered if the
// source also has the one that it became.
//
// Whatever is proposed here still goes through the answer's own matcher, so a wrong verdict can
// spoil a value but never its validity.

#include "model/decode/respeller.h"

#include <algorithm>
#include <array>
#include <cctype>
#include <utility>

#include "base/text.h"
#include "documents/values/iso_8601.h"
#include "documents/values/moments.h"
#include "documents/values/null_words.h"
#include "documents/values/text_search.h"
#include "model/decode/own_spelling.h"
#include "model/decode/transcript.h"

namespace ferrule::model {
namespace {

using schema::Decimal;

/// No number or date is worth waiting for beyond this.
constexpr std::size_t max_quoted_bytes = 40;
constexpr std::string_view digits = "0123456789";
const Verdict wait{.wants_more = true};

std::string letters_and_digits(std::string text) {
  std::erase_if(text, [](unsigned char c) { return c < 0x80 && std::isalnum(c) == 0; });
  return text;
}

/// As it is, and as `none`, `None` and `NONE`.
std::array<std::string, 4> letter_cases_of(std::string_view text) {
  const std::string lower = base::lower_case(text);
  std::string upper = lower;
  for (char& c : upper) c = static_cast<char>(std::toupper(static_cast<unsigned char>(c)));
  const std::size_t first = std::min<std::size_t>(1, text.size());
  return {std::string(text), lower, upper.substr(0, first) + lower.substr(first), upper};
}

bool starts_with_words(std::string_view text, std::string_view start) {
  return text.starts_with(start) && values::is_word_boundary(text, start.size());
}

/// Each reading of a date or a time, as far as it settles the start of a valid string.
std::vector<std::string> iso_readings(std::string_view text, std::string_view source) {
  std::vector<std::string> readings;
  for (const auto& [date, time] : values::read_moments(text)) {
    if (!date) readings.push_back(values::iso_time(*time));
    if (!date || date->year_digits == 0 || date->day == 0) continue;
    for (const int year : values::possible_years(*date, source))
      readings.push_back(values::iso_date(year, *date) + (time ? "T" + iso_time(*time) : ""));
  }
  return readings;
}

}  // namespace

/// Each index is made when it is first needed.
class Respeller::Source {
 public:
  explicit Source(std::string text) : text_(std::move(text)) {}

  [[nodiscard]] const std::string& text() const { return text_; }
  const values::TextNumbers& numbers() { return numbers_ ? *numbers_ : numbers_.emplace(text_); }
  bool has_words(std::string_view words) {
    return !folded().find(values::FoldedText(words)).empty();
  }
  bool has_letters(std::string_view letters) {
    return folded().text().find(values::folded(letters)) != std::string::npos;
  }

 private:
  const values::FoldedText& folded() { return folded_ ? *folded_ : folded_.emplace(text_); }

  std::string text_;
  std::optional<values::TextNumbers> numbers_;
  std::optional<values::FoldedText> folded_;
};

Respeller::Respeller(const Constraint& constraint, const Tokenizer& tokenizer, std::string source,
                     Result& result)
    : matcher_(constraint.matcher()),
      tokenizer_(tokenizer),
      result_(result),
      source_(std::make_unique<Source>(std::move(source))) {}

Respeller::~Respeller() = default;

void Respeller::accept(TokenId token) {
  matcher_.accept(token);
  for (const char byte : tokenizer_.vocabulary().bytes(token)) {
    const bool was_in_string = position_.is_in_string();
    position_.advance(byte);
    if (was_in_string && !position_.is_in_string() && has_intent()) end_string();
  }
}

void Respeller::give_up() {
  intent_.reset();
  add_once(result_.altered, pointer_);
  add_once(result_.cut_short, pointer_);
}

bool Respeller::may_be_copying() {
  return position_.is_in_string() && !position_.string().empty() && !has_intent() &&
         source_->has_letters(unescaped(position_.string()));
}

std::optional<Matcher> Respeller::after(std::string_view text) const {
  const std::vector<TokenId> tokens = write(text).tokens;
  Matcher trial = matcher_.fork();
  const auto accept = [&](TokenId token) { return trial.accept(token); };
  if (tokens.empty() || !std::ranges::all_of(tokens, accept)) return std::nullopt;
  return trial;
}

/// A number is judged only once something ends it.
bool Respeller::allows_number(std::string_view text) const {
  const std::optional<Matcher> trial = after(text);
  return trial && (trial->is_complete() || allows(std::string(text) + " "));
}

bool Respeller::takes_numbers(const std::string& lead) const {
  return std::ranges::any_of(std::string_view("1023456789-"),
                             [&](char first) { return allows(lead + first); });
}

Verdict Respeller::write(std::string_view text) const {
  return {.tokens = tokenizer_.encode_exactly(text)};
}

Verdict Respeller::judge(std::span<const TokenId> held, bool can_hold_more) {
  const Vocabulary& vocabulary = tokenizer_.vocabulary();
  if (position_.is_in_string() && has_intent()) return {};
  const auto bytes_of = [&](TokenId token) {
    const bool is_text = !vocabulary.is_stop(token) && !vocabulary.bytes(token).empty();
    return is_text ? vocabulary.bytes(token) : "\n";
  };
  std::string text;
  for (const TokenId token : held) text += bytes_of(token);
  const std::string_view first = bytes_of(held.front());

  if (position_.is_in_string()) {
    pointer_ = position_.pointer();
    const Ahead ahead{"", text, can_hold_more, position_.is_in_array()};
    if (position_.string().empty()) return judge_moment(ahead);
    if (!matcher_.fork().accept(held.front())) return judge_copy(ahead);
    if (first.find('"') == std::string_view::npos) return {};
  }
  JsonPosition position = position_;
  for (std::size_t at = 0; at < first.size(); position.advance(first[at++])) {
    if (!position.awaits_value() ||
        std::string_view(" \t\r\n[]{").find(first[at]) != std::string_view::npos)
      continue;
    pointer_ = position.pointer();
    const Ahead ahead{text.substr(0, at), std::string_view(text).substr(at), can_hold_more,
                      position.is_in_array()};
    if (first[at] != '"') return judge_numeral(ahead);
    return allows(ahead.lead + '"') ? judge_string(ahead) : judge_needless_quote(ahead);
  }
  return {};
}

Verdict Respeller::judge_numeral(const Ahead& ahead) {
  const OwnSpelling own =
      ahead.is_in_array ? own_item(ahead.text, source_->numbers()) : own_numeral(ahead.text);
  if (own.text.empty() && !own.is_open) return {};
  if (!takes_numbers(ahead.lead)) {
    // A postcode or an order's number, which the mask would as soon make null.
    const bool lacks_quote = allows(ahead.lead + '"' + std::string(own.text.substr(0, 1)));
    return !own.text.empty() && lacks_quote ? write(ahead.lead + '"') : Verdict{};
  }
  if (own.is_open) return ahead.can_grow ? wait : Verdict{};

  const std::string_view rest = ahead.text.substr(own.text.size());
  const std::optional<std::string> json = source_->numbers().read(
      base::replace_invalid_utf8(std::string(own.text).append(own_unit(rest))));
  // The `k` of `250k` may yet become `kcal`.
  if (ahead.can_grow && own_unit(rest) == rest &&
      json != source_->numbers().read(base::replace_invalid_utf8(own.text)))
    return wait;
  if (!json) {
    if (digits.find(own.text.front()) != std::string_view::npos)
      add_once(result_.bounds_reached, pointer_);
    return {};
  }
  // The mask would take the full stop of `25.` for a decimal point, and want digits after it.
  const bool dangles = rest.find_first_of(".eE") == 0;
  const bool has_comma = own.text.find(',') != std::string_view::npos;
  if (!dangles && !has_comma && allows_number(ahead.lead + std::string(own.text)) &&
      Decimal::parse(own.text) == Decimal::parse(*json))
    return {};
  // Where only integers fit, `1,2` is two of them.
  if (ahead.is_in_array && has_comma && !Decimal::parse(*json).is_integer() &&
      !allows_number(ahead.lead + *json))
    return {};
  return write_number(ahead.lead, *json);
}

Verdict Respeller::write_number(const std::string& lead, const std::string& json) {
  const Decimal value = Decimal::parse(json);
  for (const std::string& spelling : {json, value.to_string()}) {
    if (allows_number(lead + spelling))
      return {.tokens = write(lead + spelling).tokens, .ends_number = true};
  }
  const std::string start = lead + json.front();
  // Where few numbers are valid, the first digit chooses one of them, as it does a class.
  const auto may_follow = [&](char digit) { return allows(start + digit); };
  const bool was_begun = allows_number(start) || std::ranges::count_if(digits, may_follow) > 1;
  if (was_begun || source_->numbers().has(value)) add_once(result_.altered, pointer_);
  return {};
}

/// A model that has nothing to say also opens a quote, and then invents a number inside it. So
/// where null is open to it, a quoted number counts only if the source has it.
Verdict Respeller::judge_needless_quote(const Ahead& ahead) {
  const bool is_number = takes_numbers(ahead.lead);
  const bool is_nullable = allows(ahead.lead + "null");
  if (!is_number && !is_nullable && !allows(ahead.lead + "true")) return {};
  const OwnSpelling own = own_string(ahead.text.substr(1));
  const std::string spelled(base::trim(unescaped(own.text)));
  if (own.is_open) {
    const bool is_invented = is_nullable && spelled.find_first_of(digits) != std::string::npos &&
                             !source_->numbers().has_digits_of(spelled);
    return ahead.can_grow && own.text.size() < max_quoted_bytes && !is_invented ? wait : Verdict{};
  }
  const std::string text = base::lower_case(spelled);
  const char* word = text.empty() || values::is_null_word(text) ? "null"
                     : text == "true" || text == "yes"          ? "true"
                     : text == "false" || text == "no"          ? "false"
                                                                : nullptr;
  if (word != nullptr) return allows(ahead.lead + word) ? write(ahead.lead + word) : Verdict{};
  const auto json = is_number ? source_->numbers().read(spelled) : std::nullopt;
  if (!json || (is_nullable && !source_->numbers().has(Decimal::parse(*json)))) return {};
  return write_number(ahead.lead, *json);
}

/// Once the quote is written, an enum or a pattern has to be met with a value of some kind.
Verdict Respeller::judge_string(const Ahead& ahead) {
  const std::string opening = ahead.lead + '"';
  const OwnSpelling own = own_string(ahead.text.substr(1));
  if (values::starts_null_word(own.text) && allows(ahead.lead + "null")) {
    if (own.is_open && ahead.can_grow) return wait;
    const auto is_allowed = [&](const std::string& text) { return allows(opening + text + '"'); };
    if (!own.is_open && (own.text.empty() || values::is_null_word(own.text)) &&
        std::ranges::none_of(letter_cases_of(own.text), is_allowed))
      return write(ahead.lead + "null");
  }
  return judge_moment({opening, ahead.text.substr(1), ahead.can_grow, ahead.is_in_array});
}

/// The lead ends with the quote, unless that is written.
Verdict Respeller::judge_moment(const Ahead& ahead) {
  const std::string& opening = ahead.lead;
  const bool takes_dates = !allows(opening + "20000") && allows(opening + "2000-01-01");
  if (!takes_dates && (allows(opening + "120") || !allows(opening + "12:00"))) return {};
  const OwnSpelling own = own_string(ahead.text);
  if (own.is_open) return ahead.can_grow && own.text.size() < max_quoted_bytes ? wait : Verdict{};
  if (own.text.empty() || allows(opening + std::string(own.text) + '"')) return {};

  const std::string text = unescaped(own.text);
  std::vector<std::string> readings = iso_readings(text, source_->text());
  for (std::string& reading : readings) {
    if (!allows(opening + reading)) reading.resize(takes_dates ? 10 : 5);
  }
  std::erase_if(readings, [&](const std::string& reading) { return !allows(opening + reading); });
  if (readings.empty()) {
    if (allows(opening + own.text.front()) || source_->has_words(text))
      intent_ = {.pointer = pointer_};
    return {};
  }
  // The model chooses among the readings of 05/03/2024.
  std::string_view shared = readings.front();
  for (const std::string& reading : readings)
    shared = shared.substr(0, std::ranges::mismatch(shared, reading).in1 - shared.begin());
  Verdict verdict = write(opening + std::string(shared));
  intent_ = {.pointer = pointer_, .moments = std::move(readings)};
  return verdict;
}

Verdict Respeller::judge_copy(const Ahead& ahead) {
  const std::string spelled = position_.string() + std::string(ahead.text);
  const OwnSpelling own = own_string(spelled);
  const std::string text = unescaped(own.text);
  if (text.empty() || !source_->has_letters(text)) return {};
  if (own.is_open && ahead.can_grow) return wait;
  // The model has named a whole class, such as `used`, and would only go on to `used car`.
  const std::string& named = position_.string();
  const bool names_a_class = named.find_first_of(digits) == std::string::npos &&
                             starts_with_words(spelled, named) && allows("\"") && !allows("a") &&
                             !allows("A");
  if (!names_a_class && (own.is_open || source_->has_words(text)))
    intent_ = {.pointer = pointer_, .copy = text};
  return {};
}

bool Respeller::has_intent() const { return intent_ && intent_->pointer == position_.pointer(); }

void Respeller::end_string() {
  const Intent intent = *std::exchange(intent_, std::nullopt);
  const std::string text = unescaped(position_.string());
  if (!intent.copy) {
    const auto starts = [&](const std::string& reading) { return text.starts_with(reading); };
    if (std::ranges::none_of(intent.moments, starts)) add_once(result_.altered, intent.pointer);
    return;
  }
  const std::string wanted = values::folded(*intent.copy);
  const std::string written = values::folded(text);
  if (starts_with_words(written, wanted)) return;
  if (starts_with_words(wanted, written)) {
    add_once(result_.bounds_reached, intent.pointer);
  } else if (letters_and_digits(wanted) != letters_and_digits(written) &&
             !source_->has_words(text)) {
    add_once(result_.altered, intent.pointer);
  }
}

}  // namespace ferrule::model
