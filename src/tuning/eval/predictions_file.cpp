#include "tuning/eval/predictions_file.h"

#include <sstream>

#include "base/json_value.h"
#include "base/storage.h"
#include "base/stored_format.h"
#include "extract/result_row.h"

namespace ferrule::eval {
namespace {

using base::json_string;

constexpr int format_version = 1;

std::string by_pointer(const std::string& json, std::span<const double> confidences) {
  const base::JsonValue value(json);
  std::vector<base::Column> members;
  for (const base::Json* leaf : base::leaves_of(*value)) {
    members.push_back(
        {base::pointer_of(*leaf), extract::format_probability(confidences[members.size()])});
  }
  return base::json_object(members);
}

}  // namespace

std::string to_json(const labels::Label& label, const Prediction& prediction,
                    std::span<const base::Column> more) {
  const auto& [text, cut, error, confidences] = prediction.output;
  const bool is_valid = prediction.score.outcome != Outcome::invalid;
  std::vector<base::Column> members{
      {"format_version", std::to_string(format_version)},
      {"id", label.record.id},
      {"outcome", json_string(name_in(outcomes, prediction.score.outcome))},
      {"expected", base::on_one_line(label.answer)},
      {"data", is_valid ? base::on_one_line(text) : "null"},
      {"output", json_string(text)}};
  if (!cut.empty()) members.push_back({"cut", base::dump(cut)});
  if (!error.empty()) members.push_back({"error", json_string(error)});
  if (is_valid && !confidences.empty())
    members.push_back({"confidence", by_pointer(text, confidences)});
  members.insert(members.end(), more.begin(), more.end());
  return base::json_object(members);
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
      const auto row = base::Stored::parse(line);
      predictions.push_back(judge.judge(label, {.text = row.at("output"),
                                                .cut = row.value("cut", std::vector<std::string>()),
                                                .error = row.value("error", "")}));
    } catch (const base::Stored::exception&) {
      throw base::InputError(file.string() + ", line " + std::to_string(predictions.size() + 1) +
                             ": the prediction is damaged. Delete the file to make it again");
    }
  }
  return predictions;
}

}  // namespace ferrule::eval
