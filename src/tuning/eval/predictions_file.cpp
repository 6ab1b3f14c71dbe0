#include "tuning/eval/predictions_file.h"

#include <sstream>

#include "base/storage.h"
#include "extract/result_row.h"

namespace ferrule::eval {
namespace {

using base::JsonValue;

constexpr int format_version = 1;

JsonValue by_pointer(const std::string& json, std::span<const double> confidences) {
  const base::JsonTree value = base::tree_of(json);
  JsonValue all = JsonValue::object();
  auto confidence = confidences.begin();
  for (const base::Json* leaf : base::leaves_of(*value)) {
    all.add(base::pointer_of(*leaf), extract::probability_as_json(*confidence++));
  }
  return all;
}

}  // namespace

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
      for (const JsonValue& pointer : row["cut"].items()) output.cut.push_back(pointer.string());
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
