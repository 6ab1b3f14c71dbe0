#include "tuning/eval/prediction.h"

#include <algorithm>
#include <utility>

namespace ferrule::eval {
namespace {

/// Null unless the text is valid.
base::JsonTree parse_if_valid(const std::string& text, const base::Validator& validator,
                              std::string_view document) {
  try {
    base::JsonTree value = base::tree_of(text);
    static_cast<void>(validator.spell(*value, document));
    return value;
  } catch (const std::runtime_error&) {  // SchemaError or InvalidValue.
    return nullptr;
  }
}

std::size_t count_omitted(const base::Json& expected, const base::Json& answered,
                          const base::Expectation& declared, const base::SchemaShape& shape) {
  std::size_t count = 0;
  if (expected.is(base::Json::Kind::array) && answered.is(base::Json::Kind::array)) {
    for (std::size_t i = 0; i < std::min(expected.children.size(), answered.children.size()); ++i) {
      count +=
          count_omitted(*expected.children[i], *answered.children[i], shape.item(declared), shape);
    }
  }
  if (!expected.is(base::Json::Kind::object) || !answered.is(base::Json::Kind::object))
    return count;
  for (const std::string_view key : declared.keys) {
    const base::Json* own = expected.find(key);
    const base::Json* other = answered.find(key);
    if (own == nullptr && other == nullptr) ++count;
    if (own != nullptr && other != nullptr)
      count += count_omitted(*own, *other, shape.member(declared, key), shape);
  }
  return count;
}

}  // namespace

Prediction Judge::judge(const labels::Label& label, Output output) {
  if (schema_ != label.schema) {
    schema_ = label.schema;
    validator_ = schema_->validator(Style::specification);
  }
  const base::JsonTree value = parse_if_valid(output.text, *validator_, label.record.text);
  const base::JsonTree expected = base::tree_of(label.answer);
  Score result = score(
      *expected, {.value = value.get(), .cut = output.cut, .confidences = output.confidences});
  const base::SchemaShape& shape = schema_->shape();
  if (value) result.omitted_keys = count_omitted(*expected, *value, shape.root(), shape);
  return {.output = std::move(output), .score = std::move(result)};
}

}  // namespace ferrule::eval
