#include "tuning/eval/prediction.h"

#include <algorithm>
#include <sstream>
#include <utility>

#include "base/storage.h"
#include "extract/result_row.h"

namespace ferrule::eval {
namespace {

using base::Json;
using base::JsonValue;

constexpr int format_version = 1;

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

std::size_t count_omitted(const Json& expected, const Json& answered,
                          const base::Expectation& declared, const base::SchemaShape& shape) {
  std::size_t count = 0;
  if (expected.is(Json::Kind::array) && answered.is(Json::Kind::array)) {
    for (std::size_t i = 0; i < std::min(expected.children.size(), answered.children.size()); ++i) {
      count +=
          count_omitted(*expected.children[i], *answered.children[i], shape.item(declared), shape);
    }
  }
  if (!expected.is(Json::Kind::object) || !answered.is(Json::Kind::object)) return count;
  for (const std::string_view key : declared.keys) {
    const Json* own = expected.find(key);
    const Json* other = answered.find(key);
    if (own == nullptr && other == nullptr) ++count;
    if (own != nullptr && other != nullptr)
      count += count_omitted(*own, *other, shape.member(declared, key), shape);
  }
  return count;
}

JsonValue by_pointer(const std::string& json, std::span<const double> confidences) {
  const base::JsonTree value = base::tree_of(json);
  JsonValue all = JsonValue::object();
  auto confidence = confidences.begin();
  for (const Json* leaf : base::leaves_of(*value)) {
    all.add(base::pointer_of(*leaf), extract::probability_as_json(*confidence++));
  }
  return all;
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
  result.values = match_values(*expected, value.get(), label.record.accept, output.confidences);
  return {.output = std::move(output), .score = std::move(result)};
}

JsonValue to_json(const labels::Label& label, const Prediction& prediction) {
  const auto& [text, cut, error, confidences] = prediction.output;
  const bool is_valid = prediction.score.outcome != Outcome::invalid;
  JsonValue json{{"format_version", format_version},
                 {"id", label.record.id},
                 {"outcome", name_in(outcomes, prediction.score.outcome)},
                 {"expected", JsonValue::compact(label.answer)},
                 {"data", is_valid ? JsonValue::compact(text) : nullptr},
                 {"output", text}};
  if (!cut.empty()) json.add("cut", cut);
  if (!error.empty()) json.add("error", error);
  if (is_valid && !confidences.empty()) json.add("confidence", by_pointer(text, confidences));
  return json;
}

std::vector<Prediction> read_predictions(const std::filesystem::path& file,
                                         std::span<const labels::Label> labels) {
  std::istringstream lines(base::read_whole(file));
  std::vector<Prediction> predictions;
  Judge judge;
  for (const labels::Label& label : labels) {
    std::string line;
    std::getline(lines, line);
    try {
      const JsonValue row = JsonValue::parse(line);
      Output output{.text = row["output"].string()};
      const JsonValue cut = row["cut"];
      if (!cut.is_null() && !cut.is(Json::Kind::array)) throw base::JsonError("it is no array");
      for (const JsonValue& pointer : cut.items()) output.cut.push_back(pointer.string());
      if (!row["error"].is_null()) output.error = row["error"].string();
      predictions.push_back(judge.judge(label, std::move(output)));
    } catch (const base::JsonError&) {
      throw base::InputError(file.string() + ", line " + std::to_string(predictions.size() + 1) +
                             ": the prediction is damaged. Delete the file to make it again");
    }
  }
  return predictions;
}

}  // namespace ferrule::eval
