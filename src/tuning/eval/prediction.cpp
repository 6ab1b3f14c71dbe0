#include "eval/prediction.h"

#include <algorithm>
#include <utility>

namespace ferrule::eval {
namespace {

std::optional<records::JsonValue> parse_if_valid(const std::string& text,
                                                 const values::Speller& validator,
                                                 std::string_view document) {
  try {
    records::JsonValue value(text);
    static_cast<void>(validator.spell(*value, document));
    return value;
  } catch (const SchemaError&) {
    return std::nullopt;
  } catch (const values::InvalidValue&) {
    return std::nullopt;
  }
}

std::size_t count_omitted(const records::Json& expected, const records::Json& answered,
                          const runtime::Expectation& declared, const runtime::Outline& outline) {
  std::size_t count = 0;
  if (expected.is(records::Json::Kind::array) && answered.is(records::Json::Kind::array)) {
    for (std::size_t i = 0; i < std::min(expected.children.size(), answered.children.size()); ++i) {
      count += count_omitted(*expected.children[i], *answered.children[i], outline.item(declared),
                             outline);
    }
  }
  if (!expected.is(records::Json::Kind::object) || !answered.is(records::Json::Kind::object))
    return count;
  for (const std::string_view key : declared.keys) {
    const records::Json* own = expected.find(key);
    const records::Json* other = answered.find(key);
    if (own == nullptr && other == nullptr) ++count;
    if (own != nullptr && other != nullptr)
      count += count_omitted(*own, *other, outline.member(declared, key), outline);
  }
  return count;
}

}  // namespace

Prediction Judge::judge(const Label& label, Output output) {
  if (schema_ != label.schema) {
    schema_ = label.schema;
    validator_ = schema_->validator(Style::specification);
  }
  const std::optional<records::JsonValue> value =
      parse_if_valid(output.text, *validator_, label.record.text);
  const records::JsonValue expected(label.answer);
  Score result = score(
      *expected,
      {.value = value ? &**value : nullptr, .cut = output.cut, .confidences = output.confidences});
  const runtime::Outline& outline = schema_->outline();
  if (value) result.omitted_keys = count_omitted(*expected, **value, outline.root(), outline);
  return {.output = std::move(output), .score = std::move(result)};
}

}  // namespace ferrule::eval
