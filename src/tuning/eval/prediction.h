#pragma once

#include <filesystem>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "labels/labels.h"
#include "tuning/eval/score.h"

namespace ferrule::eval {

/// What a model made of one record.
struct Output {
  std::string text{};
  /// The pointers at which the budget ended it.
  std::vector<std::string> cut{};
  /// Why the model gave no answer, such as a text that is too long.
  std::string error{};
  /// Of each value, if they were asked for.
  std::vector<double> confidences{};
};

struct Prediction {
  Output output;
  Score score;
};

/// Validates each output afresh, whatever decoder made it, and scores it.
class Judge {
 public:
  Prediction judge(const labels::Label& label, Output output);

 private:
  std::optional<base::Schema> schema_;
  std::optional<base::Validator> validator_;
};

/// One line of a predictions file.
base::JsonValue to_json(const labels::Label& label, const Prediction& prediction);

/// Scores a stored predictions file again. Throws base::InputError unless it is for `labels`.
std::vector<Prediction> read_predictions(const std::filesystem::path& file,
                                         std::span<const labels::Label> labels);

}  // namespace ferrule::eval
