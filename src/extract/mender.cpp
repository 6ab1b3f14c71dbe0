#include "extract/mender.h"

#include <algorithm>
#include <map>
#include <optional>
#include <set>
#include <utility>

#include "base/text.h"
#include "documents/values/locator.h"
#include "documents/values/null_words.h"
#include "documents/values/text_numbers.h"
#include "extract/surplus.h"

namespace ferrule::extract {
namespace {

using base::Json;
using base::JsonValue;

bool starts_with_any(const values::Token& word, values::Choices starts) {
  return std::ranges::any_of(starts, [&](auto start) { return word.text.starts_with(start); });
}

/// A number in one of these units has the digits that it has in another, and is larger.
bool is_small_unit(const values::Token& word) {
  return word.is_any({"cent",  "cents",  "centavos", "ct",    "pence",    "pennies",
                      "paise", "rappen", "ore",      "minor", "smallest", "subunits",
                      "bps",   "basis",  "cm",       "mm",    "ml",       "mg",
                      "ms",    "g",      "gram",     "grams", "metres",   "meters"}) ||
         starts_with_any(word,
                         {"centim", "centil", "millim", "millil", "millig", "millis", "kopec"});
}

bool is_large_unit(const values::Token& word) {
  return word.is_any({"k", "kg", "km", "kw", "kwh", "l", "m"}) ||
         starts_with_any(word, {"kilo", "litre", "liter", "metre", "meter", "ton", "thousand",
                                "million", "billion"});
}

bool is_asked_for(const Json& word, const std::string& words) {
  // "Null if there is none" asks for neither word, and "or 'none'" for one.
  const auto is_quoted = [&](char quote) {
    return base::lower_case(words).find(quote + base::lower_case(word.text) + quote) !=
           std::string::npos;
  };
  if (is_quoted('"') || is_quoted('\'')) return true;
  const auto mentions = [&](const Json& text) {
    return !values::Locator(words).find(text).empty();
  };
  return mentions(word) && !mentions(*JsonValue("null").tree());
}

bool asks_for_another_unit(const Json& number, std::string_view right, std::string words) {
  const auto size_of = [](std::string_view json) {
    return schema::Decimal::parse(json).with_sign(false);
  };
  const auto is_other_unit = size_of(number.text) > size_of(right) ? is_small_unit : is_large_unit;
  for (const Json* value = &number; value != nullptr; value = value->parent)
    words.append("\n").append(base::key_in_words(value->key));
  const values::Tokens tokens(words);
  for (std::size_t at = 0; at < tokens.size(); ++at) {
    // The g of "e.g." and the cent of "per cent" are no units.
    if (is_other_unit(tokens[at]) && !tokens[at - 1].is("per") &&
        !(tokens[at - 1].is(".") && tokens[at].is_attached()))
      return true;
  }
  return false;
}

}  // namespace

const base::Validator& Mender::validator() const {
  std::call_once(compiling_, [this] { validator_ = schema_.validator(); });
  return *validator_;
}

/// The strings of its own schema, a line each, such as a description and the members of an enum.
/// Where that schema is not evident, as inside a union, those of the nearest one around it.
std::string Mender::words_about(const Json& leaf) const {
  std::vector<const Json*> schemas;
  for (const Json* value = &leaf; schemas.empty(); value = value->parent)
    schemas = schema_.shape().at(*value).sources;
  std::string words = instructions_;
  for (std::set<const Json*> seen{nullptr}; !schemas.empty();) {
    const Json* schema = schemas.back();
    schemas.pop_back();
    if (!seen.insert(schema).second) continue;
    for (const Json* word : base::leaves_of(*schema)) {
      if (!word->is(Json::Kind::string) || word->key == "type" || word->parent->key == "type")
        continue;
      if (word->key == "$ref") schemas.push_back(schema_.shape().resolve(*word));
      const bool is_prose = word->key == "description" || word->key == "title";
      words.append("\n").append(is_prose ? std::string(word->text) : base::spaced_json(*word));
    }
  }
  return words;
}

bool Mender::mend(Extracted& value, std::string_view document) const {
  const base::JsonTree parsed = value.data.tree();
  const values::Locator locator(document);
  std::optional<values::TextNumbers> numbers;
  std::map<const Json*, JsonValue> changes;
  const auto is_valid = [&](const JsonValue& data) {
    try {
      static_cast<void>(validator().spell(*data.tree(), document));
      return true;
    } catch (const base::InvalidValue&) {
      return false;
    }
  };
  const auto try_changing = [&](const Json* leaf, const JsonValue& other) {
    changes[leaf] = other;
    JsonValue data(*parsed, changes);
    if (!is_valid(data)) {
      changes.erase(leaf);
      return false;
    }
    value.data = std::move(data);
    return true;
  };
  auto next = value.fields.begin();
  for (const Json* leaf : base::leaves_of(*parsed)) {
    Field& field = *next++;
    if (field.marks.contains(Mark::altered)) {
      // A member of an enum may well be what was meant, as "USD" is for "US dollars".
      if (!leaf->is(Json::Kind::string) || !is_asked_for(*leaf, words_about(*leaf)))
        try_changing(leaf, nullptr);
    } else if (leaf->is(Json::Kind::string) && values::is_null_word(leaf->text)) {
      if (locator.find(*leaf).empty() && !is_asked_for(*leaf, words_about(*leaf)))
        try_changing(leaf, nullptr);
    } else if (leaf->is(Json::Kind::number) && !field.marks.contains(Mark::filled)) {
      if (!numbers) numbers.emplace(document);
      const std::optional<std::string> right = numbers->correct(leaf->text);
      if (!right || asks_for_another_unit(*leaf, *right, words_about(*leaf)) ||
          !try_changing(leaf, JsonValue::raw(*right)))
        continue;
      field.marks.insert(Mark::separator_corrected);
      std::erase_if(value.cuts, [&](const Cut& cut) {
        return cut.pointer == field.pointer && cut.cause == CutBy::bound;
      });
    }
  }
  return drop_surplus(value, schema_.shape(), is_valid, document) || !changes.empty();
}

}  // namespace ferrule::extract
