#include "tuning/eval/score.h"

#include <algorithm>
#include <iterator>
#include <map>
#include <numeric>
#include <set>
#include <string>
#include <vector>

#include "base/text.h"
#include "documents/values/equality.h"
#include "support/utf8.h"

namespace ferrule::eval {
namespace {

using base::Json;
using Words = std::vector<std::string>;

/// Fewer extra words are more often a longer name than a sentence.
constexpr std::size_t words_in_a_runaway = 3;

struct Field {
  const Json* expected = nullptr;
  const Json* answered = nullptr;
  std::optional<double> confidence{};

  [[nodiscard]] const Json& leaf() const { return expected != nullptr ? *expected : *answered; }
};

/// Empty for a value that states nothing.
std::string text_of(const Json* leaf) { return leaf != nullptr ? std::string(leaf->text) : ""; }

/// In ASCII lower case, split at ASCII punctuation and spaces.
Words words_of(const Json* leaf) {
  Words words(1);
  for (const unsigned char byte : base::lower_case(text_of(leaf))) {
    if (byte >= 0x80 || (byte >= 'a' && byte <= 'z') || (byte >= '0' && byte <= '9')) {
      words.back() += static_cast<char>(byte);
    } else if (!words.back().empty()) {
      words.emplace_back();
    }
  }
  if (words.back().empty()) words.pop_back();
  return words;
}

std::size_t edit_distance(std::u32string_view a, std::u32string_view b) {
  std::vector<std::size_t> row(b.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char32_t letter : a) {
    std::size_t diagonal = row[0]++;
    for (std::size_t i = 1; i < row.size(); ++i) {
      const std::size_t replaced = diagonal + (letter == b[i - 1] ? 0 : 1);
      diagonal = row[i];
      row[i] = std::min({replaced, row[i] + 1, row[i - 1] + 1});
    }
  }
  return row.back();
}

bool contains(const Words& whole, const Words& part) {
  return !part.empty() && !std::ranges::search(whole, part).empty();
}

bool is_near(const Words& expected, const Words& answered) {
  if (expected.empty() || answered.empty()) return false;
  if (contains(expected, answered)) return true;
  if (contains(answered, expected)) return answered.size() < expected.size() + words_in_a_runaway;
  const auto letters = [](const Words& words) {
    return support::decode_utf8(std::accumulate(words.begin(), words.end(), std::string()));
  };
  const std::u32string a = letters(expected);
  return 4 * edit_distance(a, letters(answered)) <= a.size();
}

Outcome kind_of_error(const Field& field, bool was_cut, const std::vector<Words>& all_expected) {
  if (field.answered == nullptr || field.answered->is(Json::Kind::boolean)) return Outcome::wrong;
  const Words expected = words_of(field.expected);
  const Words answered = words_of(field.answered);
  if (answered != expected && !answered.empty() && std::ranges::count(all_expected, answered) > 0) {
    return Outcome::swapped;
  }
  if (!field.answered->is(Json::Kind::string)) return Outcome::wrong;
  const bool starts_right =
      !expected.empty() && std::ranges::mismatch(expected, answered).in1 == expected.end();
  if ((starts_right || was_cut) && answered.size() >= expected.size() + words_in_a_runaway) {
    return Outcome::runaway;
  }
  return is_near(expected, answered) ? Outcome::near_miss : Outcome::wrong;
}

/// Unlike a JSON pointer, it tells an item from a member whose key is a number.
std::string place_of(const Json& leaf) {
  std::string place = base::pointer_of(leaf) + '\0';
  for (const Json* outer = leaf.parent; outer != nullptr; outer = outer->parent) {
    place += outer->is(Json::Kind::array) ? '[' : '{';
  }
  return place;
}

std::vector<Field> pair_fields(const Json& expected, const Answered& answered) {
  std::vector<Field> fields;
  std::map<std::string, std::size_t> by_place;
  const auto field_of = [&](const Json& leaf) -> Field& {
    const auto [entry, is_new] = by_place.emplace(place_of(leaf), fields.size());
    return is_new ? fields.emplace_back() : fields[entry->second];
  };
  for (const Json* leaf : base::leaves_of(expected)) field_of(*leaf).expected = leaf;
  if (answered.value == nullptr) return fields;
  auto confidence = answered.confidences.begin();
  for (const Json* leaf : base::leaves_of(*answered.value)) {
    Field& field = field_of(*leaf);
    field.answered = leaf;
    if (confidence != answered.confidences.end()) field.confidence = *confidence++;
  }
  return fields;
}

bool is_stated(const Json* leaf) {
  return leaf != nullptr && !leaf->is(Json::Kind::null) && !leaf->is(Json::Kind::array) &&
         !leaf->is(Json::Kind::object);
}

/// A null or empty value that the other side has filled stands for the values inside it, and is no
/// field of its own.
void fold_placeholders(std::vector<Field>& fields) {
  const auto is_placeholder = [](const Field& field) {
    return (field.expected == nullptr || field.answered == nullptr) && !is_stated(&field.leaf());
  };
  std::map<std::string, const Field*> placeholders;
  for (const Field& field : fields) {
    if (is_placeholder(field)) placeholders[place_of(field.leaf())] = &field;
  }
  if (placeholders.empty()) return;
  std::set<const Json*> filled;
  for (Field& field : fields) {
    for (const Json* outer = field.leaf().parent; outer != nullptr; outer = outer->parent) {
      const auto found = placeholders.find(place_of(*outer));
      if (found == placeholders.end()) continue;
      filled.insert(&found->second->leaf());
      if (!field.confidence) field.confidence = found->second->confidence;
    }
  }
  std::erase_if(fields, [&](const Field& field) { return filled.contains(&field.leaf()); });
}

/// A key that is left out says what null does.
bool is_right(const Field& field) {
  if (field.expected == nullptr || field.answered == nullptr) {
    const Json& leaf = field.leaf();
    return !is_stated(&leaf) && leaf.parent != nullptr && leaf.parent->is(Json::Kind::object);
  }
  return values::is_same_value(*field.expected, *field.answered);
}

std::string name_of(const Json& value) {
  if (value.parent == nullptr) return "";
  std::string name = name_of(*value.parent);
  schema::append_to_pointer(name, value.parent->is(Json::Kind::array) ? "*" : value.key);
  return name;
}

FieldScore score_field(const Field& field, bool is_right) {
  FieldScore result{.name = name_of(field.leaf()),
                    .is_absent = !is_stated(field.expected),
                    .confidence = field.confidence};
  if (is_right) return result;
  result.outcome = is_stated(field.expected) == is_stated(field.answered) ? FieldOutcome::wrong
                   : result.is_absent                                     ? FieldOutcome::invented
                                                                          : FieldOutcome::missed;
  return result;
}

void count_words(const std::vector<Field>& fields, Score& result) {
  Words expected;
  Words answered;
  for (const Field& field : fields) {
    std::ranges::move(words_of(field.expected), std::back_inserter(expected));
    std::ranges::move(words_of(field.answered), std::back_inserter(answered));
  }
  std::ranges::sort(expected);
  std::ranges::sort(answered);
  Words shared;
  std::ranges::set_intersection(expected, answered, std::back_inserter(shared));
  result.expected_words = expected.size();
  result.answered_words = answered.size();
  result.shared_words = shared.size();
}

}  // namespace

Score score(const Json& expected, const Answered& answered) {
  std::vector<Field> fields = pair_fields(expected, answered);
  fold_placeholders(fields);
  std::vector<Words> all_expected;
  all_expected.reserve(fields.size());
  for (const Field& field : fields) all_expected.push_back(words_of(field.expected));

  Score result{.outcome = answered.value != nullptr ? Outcome::right : Outcome::invalid,
               .fields = fields.size()};
  for (const Field& field : fields) {
    result.by_field.push_back(score_field(field, answered.value != nullptr && is_right(field)));
    if (result.by_field.back().outcome == FieldOutcome::right) {
      ++result.right_fields;
      continue;
    }
    result.edit_distance += edit_distance(support::decode_utf8(text_of(field.expected)),
                                          support::decode_utf8(text_of(field.answered)));
    const bool was_cut = field.answered != nullptr &&
                         std::ranges::count(answered.cut, base::pointer_of(*field.answered)) > 0;
    result.outcome = std::max(result.outcome, kind_of_error(field, was_cut, all_expected));
  }
  count_words(fields, result);
  return result;
}

}  // namespace ferrule::eval
